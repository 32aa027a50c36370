// DFS: walk up to two steps from each person, and unmark a cell on the way back.
// DFS: 응시자마다 두 칸까지 들어가 보고, 돌아 나올 때 방문 표시를 지웁니다.
class Solution {
  private static final int[] dx = {-1, 1, 0, 0};
  private static final int[] dy = {0, 0, -1, 1};

  private static boolean meetsSomebody(String[] room, int x, int y, int depth, boolean[][] visited) {
    if (depth > 0 && room[x].charAt(y) == 'P') {
      return true;
    }
    if (depth == 2) {
      return false;
    }
    visited[x][y] = true;
    for (int d = 0; d < 4; d++) {
      int nx = x + dx[d];
      int ny = y + dy[d];
      if (nx < 0 || nx >= 5 || ny < 0 || ny >= 5) {
        continue;
      }
      if (visited[nx][ny] || room[nx].charAt(ny) == 'X') {
        continue;
      }
      if (meetsSomebody(room, nx, ny, depth + 1, visited)) {
        return true;
      }
    }
    visited[x][y] = false;
    return false;
  }

  private static boolean isCompliant(String[] room) {
    for (int x = 0; x < 5; x++) {
      for (int y = 0; y < 5; y++) {
        if (room[x].charAt(y) == 'P' && meetsSomebody(room, x, y, 0, new boolean[5][5])) {
          return false;
        }
      }
    }
    return true;
  }

  public int[] solution(String[][] places) {
    int[] answer = new int[places.length];
    for (int i = 0; i < places.length; i++) {
      answer[i] = isCompliant(places[i]) ? 1 : 0;
    }
    return answer;
  }
}
