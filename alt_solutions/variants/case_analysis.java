// Case analysis: test the three ways to be close: side by side, two apart in a line, diagonal.
// 경우 나누기: 바로 옆, 일직선으로 두 칸, 대각선의 세 경우를 따로 검사합니다.
class Solution {
  private static final int[][] SIDE_BY_SIDE = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
  private static final int[][] STRAIGHT = {{-2, 0}, {0, -2}, {0, 2}, {2, 0}};
  private static final int[][] DIAGONAL = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

  // Outside the room counts as a partition.
  private static char at(String[] room, int x, int y) {
    return x >= 0 && x < 5 && y >= 0 && y < 5 ? room[x].charAt(y) : 'X';
  }

  private static boolean meetsSomebody(String[] room, int x, int y) {
    for (int[] d : SIDE_BY_SIDE) {
      if (at(room, x + d[0], y + d[1]) == 'P') {
        return true;
      }
    }
    for (int[] d : STRAIGHT) {
      if (at(room, x + d[0], y + d[1]) == 'P' && at(room, x + d[0] / 2, y + d[1] / 2) != 'X') {
        return true;
      }
    }
    for (int[] d : DIAGONAL) {
      boolean cornerIsOpen = at(room, x + d[0], y) != 'X' || at(room, x, y + d[1]) != 'X';
      if (at(room, x + d[0], y + d[1]) == 'P' && cornerIsOpen) {
        return true;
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
