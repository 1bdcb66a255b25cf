import type { Translation } from "../words/words.ts";
import type en from "./en.ts";

export default {
  "judge.cases": "케이스 수는 1 이상 {0} 이하여야 합니다(입력: {1}).",
  "judge.compileError": "소스가 컴파일되지 않습니다.",
  "judge.narrowing": "반례를 줄이는 중",
  "judge.needsEarlierCases":
    "{0}번 케이스는 혼자서는 통과하지만, 앞의 케이스들 뒤에서는 실패합니다.",
  "judge.notNarrowed": "입력을 더 줄일 시간이 없었습니다.",
  "judge.outOfTime": "채점 시간이 다 되어 케이스 {1}개 중 {0}개만 끝까지 확인했습니다.",
  "judge.reopenedFile":
    "freopen으로 “{text}” 파일을 열지만, 채점기에는 그런 파일이 없습니다. 표준 입출력을 쓰세요.",
  "judge.runningFor": "{0}초 (한 번의 실행에 최대 {1}초)",
  "judge.test": "테스트 {0}",
  "judge.testOfSet": "세트 {0}의 테스트 {1}",
  "judge.set": "테스트 세트는 1 이상 {0} 이하여야 합니다(입력: {1}).",

  editor: "{0} 풀이. 편집기에서 나가려면 Esc를 누른 뒤 Tab을 누르세요.",
  language: "언어",
  open: "열기…",
  save: "저장",
  reset: "템플릿",
  kit: "키트 (.zip)",
  earlier: "이전 코드",
  earlierDraft: "코드 {0} ({1}줄)",
  replacedDraft: "작성하던 코드는 “이전 코드”에 남겨 두었습니다.",
  notSaved: "이 브라우저에는 코드가 보관되지 않습니다. 나가기 전에 저장을 눌러 주세요.",
  tooLarge: "소스가 최대 크기인 {0} MB를 넘습니다.",
  notSource: "텍스트 파일이 아닙니다: “{0}”. C++나 Python 소스를 열어 주세요.",
  unreadable: "읽을 수 없습니다: “{0}”. 소스 파일 하나를 열어 주세요.",
  dropHere: "소스 파일을 놓으면 열립니다",

  start: "채점하기",
  stop: "중단",
  stopped: "중단했습니다.",
  stale: "코드나 입력이 바뀌기 전의 결과입니다. 다시 채점하세요.",
  intro: "풀이를 작성하거나 파일을 끌어다 놓으세요. 틀리면 반례를 재생해 드립니다.",
  privacy: "컴파일과 실행 모두 이 브라우저에서 하므로 코드는 어디에도 전송되지 않습니다.",
  "firstRun.cpp": "처음 한 번만 약 {0} MB의 컴파일러를 내려받습니다.",
  "firstRun.python": "처음 한 번만 약 {0} MB의 Python을 내려받습니다.",
  ownInput: "직접 만든 입력으로 채점",
  ownInputHint: "비워 두면 기본 데이터로 채점합니다.",
  inputNotKept: "이 입력은 새로 고치면 사라집니다.",
  ownLimit: "시간 제한 (초)",
  contestLimit: "대회 기준",

  "stage.compile": "컴파일 중…",
  "stage.download": "내려받는 중: {0} / {1} MB",
  "stage.start": "준비 중…",
  "stage.run": "채점 중: {0} / {1}",
  "stage.locate": "시간이 넘었습니다. 어느 케이스인지 찾는 중…",
  pastLimit: "제한 시간은 넘었습니다. 브라우저는 대회 서버보다 느리므로 {0}초까지 기다립니다.",

  CE: "컴파일 에러",
  judgedIn: "채점에 {0}초, 가장 오래 걸린 실행에 {1} ms가 걸렸습니다.",

  moreCases: "케이스를 10배로 늘려 채점",
  watchMine: "내 풀이 재생",
  shortLink: "이 링크에는 격자의 일부만 담깁니다. 전부 보내려면 재생 화면에서 공유를 누르세요.",
  watchFailure: "반례 재생",
  link: "반례 링크",
  copyLink: "링크 복사",
  failingInput: "반례 입력",
  failingInputOfSet: "반례 입력 (테스트 세트 {0})",
  copyInput: "입력 복사",
  errors: "표준 에러 출력",
  log: "컴파일러 메시지 전체",
  line: "{0}번째 줄",

  undecided: "브라우저에서는 채점할 수 없습니다",
  "obstacle.wasm64":
    "C++에는 64비트 WebAssembly가 필요한데 이 브라우저에는 없습니다. Chrome 133이나 Firefox 134 이상을 쓰세요. Python은 여기서도 됩니다.",
  "obstacle.java": "Java 소스입니다. 브라우저에서는 C++와 Python만 실행합니다.",
  "obstacle.recursion": "재귀가 너무 깊습니다. 브라우저의 스택은 수천 단계까지만 버팁니다.",
  "obstacle.clang":
    "브라우저의 컴파일러인 Clang은 이 소스를 받지 않지만, 대회의 GCC는 받을 수도 있습니다.",
  "obstacle.header":
    "직접 만든 헤더를 include하는데, 브라우저는 파일 하나만 받습니다. 헤더의 내용을 붙여 넣으세요.",
  "obstacle.time":
    "여기서는 시간 제한을 넘었지만, 차이가 작아 더 빠른 대회 서버에서는 통과할 수도 있습니다.",
  "obstacle.arithmetic":
    "long double이나 128비트 연산을 하다가 시간 제한을 넘었습니다. 브라우저에서는 이 연산이 몇 배나 느립니다.",
  "obstacle.nearMemory":
    "메모리 사용량이 제한에 가까운데, 브라우저에서는 그만큼 정확히 잴 수 없습니다.",
  "obstacle.module": "브라우저의 Python에 없는 모듈을 import합니다.",
  "obstacle.wordSize": "64비트 크기나 인덱스가 필요한데, 브라우저의 Python은 32비트입니다.",
  "obstacle.intrinsics": "x86 intrinsic이나 어셈블리는 브라우저에서 실행할 수 없습니다.",
  "obstacle.gnu": "pb_ds처럼 GCC에만 있는 기능을 씁니다. 여기서는 Clang으로 컴파일합니다.",
  "obstacle.system": "브라우저에 없는 운영체제 기능을 씁니다.",
  "obstacle.memory": "이 브라우저가 줄 수 있는 것보다 많은 메모리를 잡습니다.",
  "obstacle.compiler": "컴파일러의 스택이나 메모리가 모자랍니다.",
  useCommand: "그래서 결과를 내지 않았습니다. 파일을 저장한 뒤 내 컴퓨터에서 채점하세요.",
  getCommand: "Blindfold 저장소에서 “npm run build”를 실행하면 이 명령이 만들어집니다.",

  badInput: "입력이 올바르지 않습니다",
  onlyCpp: "세미아는 C++만 받습니다",
  whyOnlyCpp: "대회에서처럼 채점기가 함수 두 개를 호출합니다. 템플릿을 눌러 확인하세요.",
  notInstalled: "이 사이트에서는 그 언어를 실행할 수 없습니다",
  install: "플레이그라운드를 설치한 곳에 함께 설치한 뒤 다시 시작하세요.",
  broken: "채점기를 실행하지 못했습니다",
  tryAgain: "연결을 확인하고 다시 채점해 보세요.",
} satisfies Translation<typeof en>;
