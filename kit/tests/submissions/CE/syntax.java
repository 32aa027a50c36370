// Judge says: cannot find symbol
class Solution {
    public int[] solution(String[][] places) {
        return answer;  // the mistake
    }
}
