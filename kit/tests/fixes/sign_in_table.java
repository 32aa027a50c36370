class Solution {
    int[][] diagonals = {{1, 1}, {1, 1}};

    char at(String[] p, int r, int c) {
        return r < 0 || r > 4 || c < 0 || c > 4 ? 'X' : p[r].charAt(c);
    }

    boolean tooClose(String[] p, int r, int c) {
        if (at(p, r + 1, c) == 'P' || at(p, r, c + 1) == 'P') return true;
        if (at(p, r + 2, c) == 'P' && at(p, r + 1, c) != 'X') return true;
        if (at(p, r, c + 2) == 'P' && at(p, r, c + 1) != 'X') return true;
        for (int[] d : diagonals) {
            if (at(p, r + d[0], c + d[1]) != 'P') continue;
            if (at(p, r + d[0], c) != 'X' || at(p, r, c + d[1]) != 'X') return true;
        }
        return false;
    }

    public int[] solution(String[][] places) {
        int[] answer = {1, 1, 1, 1, 1};
        for (int k = 0; k < 5; k++)
            for (int r = 0; r < 5; r++)
                for (int c = 0; c < 5; c++)
                    if (at(places[k], r, c) == 'P' && tooClose(places[k], r, c)) answer[k] = 0;
        return answer;
    }
}
// Fix: {{-1, 1}, {1, 1}}
