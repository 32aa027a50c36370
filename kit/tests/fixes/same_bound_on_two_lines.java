class Solution {
    int[] dr = {1, -1, 0, 0}, dc = {0, 0, 1, -1};

    boolean crowded(String[] g, int r, int c) {
        for (int a = 0; a < 4; a++) {
            int y = r + dr[a], x = c + dc[a];
            if (y < 0 || y > 5 || x < 0 || x > 5) continue;
            if (g[y].charAt(x) == 'P') return true;
            if (g[y].charAt(x) == 'O' && beside(g, y, x, r, c)) return true;
        }
        return false;
    }

    boolean beside(String[] g, int r, int c, int fromR, int fromC) {
        for (int a = 0; a < 4; a++) {
            int y = r + dr[a], x = c + dc[a];
            if (y < 0 || y > 5 || x < 0 || x > 5) continue;
            if ((y != fromR || x != fromC) && g[y].charAt(x) == 'P') return true;
        }
        return false;
    }

    public int[] solution(String[][] places) {
        int[] out = {1, 1, 1, 1, 1};
        for (int n = 0; n < 5; n++)
            for (int s = 0; s < 25; s++)
                if (places[n][s / 5].charAt(s % 5) == 'P' && crowded(places[n], s / 5, s % 5)) out[n] = 0;
        return out;
    }
}
// Fix: y >= 5 || x < 0 || x >= 5) continue;\n            if ((y != fromR
