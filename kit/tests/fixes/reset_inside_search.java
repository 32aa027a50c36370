import java.util.*;

// Only bug: `done` is made once for all five rooms.
class Solution {
    static final int[] STEP = {0, 1, 0, -1, 0};

    public int[] solution(String[][] places) {
        int[] out = new int[5];
        boolean[][] done = new boolean[5][5];
        for (int n = 0; n < 5; n++) {
            Deque<int[]> work = new ArrayDeque<>();
            for (int s = 0; s < 25; s++)
                if (places[n][s / 5].charAt(s % 5) == 'P') work.addLast(new int[] {s / 5, s % 5});
            out[n] = drain(places[n], work, done);
        }
        return out;
    }

    int drain(String[] g, Deque<int[]> work, boolean[][] done) {
        while (!work.isEmpty()) {
            int[] at = work.pollFirst();
            boolean person = g[at[0]].charAt(at[1]) == 'P';
            if (g[at[0]].charAt(at[1]) == 'P') done[at[0]][at[1]] = true;
            for (int k = 0; k < 4; k++) {
                int a = at[0] + STEP[k], b = at[1] + STEP[k + 1];
                if (a < 0 || a > 4 || b < 0 || b > 4 || done[a][b]) continue;
                if (g[a].charAt(b) == 'P') return 0;
                if (person && g[a].charAt(b) == 'O') work.addFirst(new int[] {a, b});
            }
        }
        return 1;
    }
}
// Fix: n++) {\n            boolean[][] done = new
