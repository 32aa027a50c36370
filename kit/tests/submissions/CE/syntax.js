// Judge says: SyntaxError
function solution(places) {
  return [1 1];  // the mistake
}
