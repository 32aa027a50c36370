// Judge says: Unexpected end of input
function solution(places) {
  for (const room of places) {
  return [];
}  // the mistake
