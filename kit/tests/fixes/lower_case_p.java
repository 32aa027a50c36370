class Solution {
    static int person(String[] room, int r, int c) {
        if (r < 0 || r > 4 || c < 0 || c > 4) return 0;
        return room[r].charAt(c) == 'p' ? 1 : 0;
    }

    public int[] solution(String[][] places) {
        int[] result = new int[places.length];
        for (int n = 0; n < places.length; n++) {
            String[] room = places[n];
            result[n] = 1;
            for (int r = 0; r < 5; r++) {
                for (int c = 0; c < 5; c++) {
                    if (room[r].charAt(c) == 'X') continue;
                    int near = person(room, r, c) + person(room, r - 1, c) + person(room, r + 1, c)
                            + person(room, r, c - 1) + person(room, r, c + 1);
                    if (near > 1) result[n] = 0;
                }
            }
        }
        return result;
    }
}
// Fix: == 'P' ? 1
