// BFS: spread two steps from each person, with X as a wall and a new `visited` for each person.
// BFS: 응시자마다 visited를 새로 만들고, 파티션을 벽으로 보고 두 칸까지 퍼져 나갑니다.
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
  private static final int[] dx = {-1, 1, 0, 0};
  private static final int[] dy = {0, 0, -1, 1};

  private static boolean meetsSomebody(String[] room, int startX, int startY) {
    boolean[][] visited = new boolean[5][5];
    Queue<int[]> queue = new ArrayDeque<>();
    visited[startX][startY] = true;
    queue.add(new int[] {startX, startY, 0});
    while (!queue.isEmpty()) {
      int[] now = queue.poll();
      int dist = now[2];
      if (dist == 2) {
        continue;
      }
      for (int d = 0; d < 4; d++) {
        int nx = now[0] + dx[d];
        int ny = now[1] + dy[d];
        if (nx < 0 || nx >= 5 || ny < 0 || ny >= 5) {
          continue;
        }
        if (visited[nx][ny] || room[nx].charAt(ny) == 'X') {
          continue;
        }
        if (room[nx].charAt(ny) == 'P') {
          return true;
        }
        visited[nx][ny] = true;
        queue.add(new int[] {nx, ny, dist + 1});
      }
    }
    return false;
  }

  private static boolean isCompliant(String[] room) {
    for (int x = 0; x < 5; x++) {
      for (int y = 0; y < 5; y++) {
        if (room[x].charAt(y) == 'P' && meetsSomebody(room, x, y)) {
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
