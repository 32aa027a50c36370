// Judge says: StringIndexOutOfBoundsException
// Judge says: "output": "대기실\n"
class Solution {
    public int[] solution(String[][] places) {
        System.out.println("대기실");
        return new int[places[0][0].charAt(5)];  // the mistake
    }
}
