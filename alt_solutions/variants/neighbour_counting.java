// Neighbour counting: no cell but an X may have two people among itself and its four neighbours.
// 이웃 세기: 파티션이 아닌 칸에서 자신과 상하좌우에 응시자가 둘 이상이면 위반입니다.
class Solution {
  private static int personAt(String[] room, int r, int c) {
    return r >= 0 && r < 5 && c >= 0 && c < 5 && room[r].charAt(c) == 'P' ? 1 : 0;
  }

  private static boolean isCompliant(String[] room) {
    for (int r = 0; r < 5; r++) {
      for (int c = 0; c < 5; c++) {
        int people = personAt(room, r, c) + personAt(room, r - 1, c) + personAt(room, r + 1, c)
            + personAt(room, r, c - 1) + personAt(room, r, c + 1);
        if (room[r].charAt(c) != 'X' && people > 1) {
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
