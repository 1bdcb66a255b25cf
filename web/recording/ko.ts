import type { Translation } from "../words/words.ts";
import type { recordingEn } from "./en.ts";

export const recordingKo: Translation<typeof recordingEn> = {
  "recording.contestCase": "참가자의 프로그램은 대회 크기의 입력만 받습니다.",
  "recording.cutShort": "기록이 중간에 잘렸습니다. 전체를 다시 올리거나 복사해 주세요.",
  "recording.damaged": "기록이 손상되었습니다. 일부 문자가 바뀌어 있습니다.",
  "recording.newer":
    "더 새로운 Blindfold에서 만든 기록입니다(형식 {0}). 여기서는 형식 {1}까지만 읽습니다.",
  "recording.notARecording": "기록 파일이 아닙니다.",
  "recording.notUtf8": "기록이 UTF-16이거나 바이너리입니다. UTF-8 텍스트로 저장해 주세요.",
  "recording.otherPuzzle": "다른 퍼즐({text})의 기록입니다.",
  "recording.tooLong": "기록이 최대 크기인 {0} MB를 넘습니다.",
  "recording.unearned":
    "기록에 적힌 결과가 실제 진행과 맞지 않습니다. 수정되었거나 손상된 기록입니다.",
  running: "프로그램을 실행하고 있습니다…",
  notRun: "이 입력에서는 프로그램의 결과를 얻지 못했습니다. 채점 탭에서 이 입력으로 실행해 보세요.",
  untried: "이 시작점에서는 프로그램을 기록하지 않았습니다.",
  "legend.untried": "미실행",
  someUntried: "시작점 {2}곳 중 {1}곳을 실행해 {0}곳에서 틀렸습니다.",
  tapStart: "시작점을 누르면 그 판을 재생합니다.",
  dragHer: "세미아를 끌어 보세요.",
  ownCodebook: "프로그램이 직접 적은 격자입니다. 이 프로그램의 세미아가 찾는 수: {0}",
};
