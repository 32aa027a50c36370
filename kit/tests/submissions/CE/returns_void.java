class Solution {
    static int at(String[] room, int r, int c) {
        return r >= 0 && r < 5 && c >= 0 && c < 5 && room[r].charAt(c) == 'P' ? 1 : 0;
    }

    public void solution(String[][] places) {  // the mistake
        int[] answer = {1, 1, 1, 1, 1};
        for (int i = 0; i < 125; i++) {
            String[] room = places[i / 25];
            int r = i % 25 / 5, c = i % 5;
            int near = at(room, r, c) + at(room, r - 1, c) + at(room, r + 1, c) + at(room, r, c - 1) + at(room, r, c + 1);
            if (room[r].charAt(c) != 'X' && near > 1) answer[i / 25] = 0;
        }
        System.out.println(java.util.Arrays.toString(answer));
    }
}
// Judge says: is meant to be
