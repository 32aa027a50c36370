// Judge says: Stack overflow
function solution(places) { return solution(places); }  // the mistake
