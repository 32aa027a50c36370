class Solution {
    int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    boolean meets(String[] room, int[] start, int r, int c, int steps) {
        if (steps == 2) return false;
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5 || room[nr].charAt(nc) == 'X') continue;
            if (room[nr].charAt(nc) == 'P' && (nr != start[0]) && (nc != start[1])) return true;
            if (meets(room, start, nr, nc, steps + 1)) return true;
        }
        return false;
    }
    public int[] solution(String[][] places) {
        int[] answer = {1, 1, 1, 1, 1};
        for (int i = 0; i < 5; i++)
            for (int r = 0; r < 5; r++)
                for (int c = 0; c < 5; c++)
                    if (places[i][r].charAt(c) == 'P' && meets(places[i], new int[] {r, c}, r, c, 0)) answer[i] = 0;
        return answer;
    }
}
// Fix: && ((nr != start[0]) || (nc != start[1]))) return true
