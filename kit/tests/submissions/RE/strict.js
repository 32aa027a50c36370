// Judge says: ReferenceError
"use strict";
function solution(places) {
  answer = [];  // the mistake
}
