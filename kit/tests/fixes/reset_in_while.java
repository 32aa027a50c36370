import java.util.*;

class Solution {
    int[][] seen;
    int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};

    public int[] solution(String[][] places) {
        int[] out = new int[5];
        for (int n = 0; n < 5; n++) {
            seen = new int[5][5];
            Queue<int[]> people = new LinkedList<>(), todo = new LinkedList<>();
            for (int s = 0; s < 25; s++)
                if (places[n][s / 5].charAt(s % 5) == 'P') people.add(new int[] {s / 5, s % 5, 0});
            out[n] = 1;
            while (!people.isEmpty()) {
                todo.add(people.poll());
                seen[todo.peek()[0]][todo.peek()[1]] = 1;
                while (!todo.isEmpty()) {
                    int[] at = todo.poll();
                    if (at[2] == 2) continue;
                    for (int k = 0; k < 4; k++) {
                        int r = at[0] + dr[k], c = at[1] + dc[k];
                        if (r < 0 || r > 4 || c < 0 || c > 4 || seen[r][c] == 1) continue;
                        char cell = places[n][r].charAt(c);
                        if (cell == 'P') out[n] = 0;
                        if (cell != 'O') continue;
                        seen[r][c] = 1;
                        todo.add(new int[] {r, c, at[2] + 1});
                    }
                }
            }
        }
        return out;
    }
}
// Fix: (!people.isEmpty()) {\n                seen = new int[5][5];
