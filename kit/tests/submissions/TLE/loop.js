// Judge says: past the limit
function solution(places) {
  for (;;);
}
