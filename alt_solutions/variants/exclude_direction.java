// Exclude-direction: take one step, then a second in every direction but the way back.
// 방향 제외: 한 칸 간 뒤, 온 방향만 빼고 한 칸 더 가 봅니다.
class Solution {
  // Up, left, right, down: in this order the way back from d is 3 - d.
  private static final int[] dx = {-1, 0, 0, 1};
  private static final int[] dy = {0, -1, 1, 0};

  // Outside the room counts as a partition.
  private static char at(String[] room, int x, int y) {
    return x >= 0 && x < 5 && y >= 0 && y < 5 ? room[x].charAt(y) : 'X';
  }

  private static boolean meetsSomebody(String[] room, int x, int y) {
    for (int first = 0; first < 4; first++) {
      int nx = x + dx[first];
      int ny = y + dy[first];
      if (at(room, nx, ny) == 'P') {
        return true;
      }
      if (at(room, nx, ny) == 'X') {
        continue;
      }
      for (int second = 0; second < 4; second++) {
        if (second != 3 - first && at(room, nx + dx[second], ny + dy[second]) == 'P') {
          return true;
        }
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
