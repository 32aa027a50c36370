// Right, and plain Java 14 (a switch expression), so Programmers' OpenJDK 14 takes it.
class Solution {
    public int[] solution(String[][] places) {
        int[] answer = {1, 1, 1, 1, 1};
        int[] dr = {1, -1, 0, 0}, dc = {0, 0, 1, -1};
        for (int k = 0; k < 5; k++)
            for (int r = 0; r < 5; r++)
                for (int c = 0; c < 5; c++) {
                    int allowed = switch (places[k][r].charAt(c)) {
                        case 'P' -> 0;
                        case 'O' -> 1;
                        default -> 4;
                    };
                    for (int d = 0; d < 4; d++) {
                        int nr = r + dr[d], nc = c + dc[d];
                        if (nr >= 0 && nr < 5 && nc >= 0 && nc < 5 && places[k][nr].charAt(nc) == 'P') allowed--;
                    }
                    if (allowed < 0) answer[k] = 0;
                }
        return answer;
    }
}
// Judge says: "warnings": []
