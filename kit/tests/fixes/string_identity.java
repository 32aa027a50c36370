import java.util.*;

class Solution {
    int[] dx = {-1, 1, 0, 0};
    int[] dy = {0, 0, -1, 1};

    public int[] solution(String[][] places) {
        int[] answer = new int[5];
        for (int t = 0; t < 5; t++) {
            String[][] room = new String[5][];
            for (int i = 0; i < 5; i++) room[i] = places[t][i].split("");
            answer[t] = check(room);
        }
        return answer;
    }

    int check(String[][] room) {
        for (int i = 0; i < 5; i++) {
            for (int j = 0; j < 5; j++) {
                if (room[i][j].equals("X")) continue;
                int count = room[i][j].equals("P") ? 1 : 0;
                for (int k = 0; k < 4; k++) {
                    int x = i + dx[k], y = j + dy[k];
                    if (x < 0 || x >= 5 || y < 0 || y >= 5) continue;
                    if (room[x][y] == "P") count++;
                }
                if (count >= 2) return 0;
            }
        }
        return 1;
    }
}
// Fix: room[x][y].equals("P")
