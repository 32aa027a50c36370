class Solution {
    static int[] dx = {0, 0, 1, -1};
    static int[] dy = {1, -1, 0, 0};
    static boolean[][] visited;
    static boolean broken;

    public int[] solution(String[][] places) {
        int[] answer = new int[places.length];
        for (int t = 0; t < places.length; t++) {
            broken = false;
            visited = new boolean[5][5];
            for (int i = 0; i < 5; i++) {
                for (int j = 0; j < 5; j++) {
                    if (places[t][i].charAt(j) == 'P') {
                        dfs(places[t], i, j, 0);
                    }
                }
            }
            answer[t] = broken ? 0 : 1;
        }
        return answer;
    }

    static void dfs(String[] place, int x, int y, int depth) {
        visited[x][y] = true;
        if (depth == 2) return;
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= 5 || ny >= 5 || visited[nx][ny]) continue;
            if (place[nx].charAt(ny) == 'P') broken = true;
            else if (place[nx].charAt(ny) == 'O') dfs(place, nx, ny, depth + 1);
        }
    }
}
// Fix: == 'P') {\n                        visited = new boolean[5][5];
