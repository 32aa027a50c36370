import java.util.*;

int[] steps = {1, -1};  // the mistake

class Solution {
  public int[] solution(String[][] places) {
    return steps;
  }
}
// Judge says: `steps` is declared outside any class
