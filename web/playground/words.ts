import { type Translation, wordsFrom } from "../words/words.ts";

const en = {
  puzzles: "Puzzles",
  semia: "Semia",
  expogo: "Expogo",
  bullseye: "Bullseye",
  tag: "Tag",
  judge: "Judge",
  share: "Share",
  editorial: "Read Semia's editorial: from one friend to fifteen numbers",
  challenge: "Challenge a friend",
  linkCopied: "Link copied",
  readOn: "Read how it is done with fewer numbers",
  "result.expogo": "Moves: {0}. Par: {1}. Your best run of wins: {3}.",
  "result.bullseye": "Darts: {0}. Par: {1}. Your best: {2}.",
  "boast.semia": "I played hide-and-seek blindfolded, and found {4} out of {4}. Can you?",
  "boast.expogo": "I solved this pogo puzzle on par. Can you?",
  "boast.bullseye": "I hit a hidden bullseye with dart {0}. Par is {1}. Can you beat me?",
  "boast.tag": "I matched the spiral at tag. Can you?",
  otherLanguage: "한국어",
  theme: "Switch between light and dark",
  noDownload: "That part could not be downloaded. Check your connection and try again.",
};

const ko: Translation<typeof en> = {
  puzzles: "퍼즐",
  semia: "세미아",
  expogo: "Expogo",
  bullseye: "Bullseye",
  tag: "술래잡기",
  judge: "채점",
  share: "공유",
  editorial: "세미아 풀이 읽기: 친구 한 명에서 수 15개까지",
  challenge: "도전장 보내기",
  linkCopied: "링크를 복사했습니다",
  readOn: "더 적은 숫자로 푸는 방법 읽기",
  "result.expogo": "{0}번 만에 성공. 기준 {1}번. 내 최고 연승 {3}.",
  "result.bullseye": "다트 {0}개. 기준 {1}개. 내 최고 기록 {2}.",
  "boast.semia": "눈 가리고 숨바꼭질에서 친구 {4}명을 모두 찾았어요. 도전해 볼래요?",
  "boast.expogo": "스카이콩콩 퍼즐을 최소 횟수로 풀었어요. 도전해 볼래요?",
  "boast.bullseye": "숨은 과녁의 중심을 다트 {0}개로 맞혔어요(기준 {1}개). 이겨 볼래요?",
  "boast.tag": "술래잡기에서 나선의 점수를 따라잡았어요. 도전해 볼래요?",
  otherLanguage: "English",
  theme: "밝은 화면과 어두운 화면 전환",
  noDownload: "필요한 파일을 내려받지 못했습니다. 연결을 확인하고 다시 시도해 주세요.",
};

export const playgroundWords = { en: wordsFrom(en), ko: wordsFrom(ko) };
