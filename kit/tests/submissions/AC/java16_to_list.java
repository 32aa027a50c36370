import java.util.*;
class Solution {
    int p(String[] g, int r, int c) { return r >= 0 && r < 5 && c >= 0 && c < 5 && g[r].charAt(c) == 'P' ? 1 : 0; }
    int ok(String[] g) {
        for (int r = 0; r < 5; r++)
            for (int c = 0; c < 5; c++)
                if (g[r].charAt(c) != 'X' && p(g, r, c) + p(g, r - 1, c) + p(g, r + 1, c) + p(g, r, c - 1) + p(g, r, c + 1) > 1) return 0;
        return 1;
    }
    public int[] solution(String[][] places) {
        List<Integer> all = Arrays.stream(places).map(this::ok).toList();
        return all.stream().mapToInt(i -> i).toArray();
    }
}
// Judge says: Line 11: It compiles here, but not as Java 14
// Judge says: toList
