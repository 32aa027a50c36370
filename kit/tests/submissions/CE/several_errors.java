import java.util.*;

class Solution {
  public int[] solution(String[][] places) {
    List<Integer> answer = new ArrayList<>();
    answer.add(1, 2, 3);  // the mistake
    int count = "five";
    return results;
  }
}
// Judge says: Line 6: It does not compile: no suitable method found for add
// Judge says: Line 7: It does not compile: incompatible types
// Judge says: Line 8: It does not compile: cannot find symbol; symbol: variable results
// Judge does not say: is not applicable
