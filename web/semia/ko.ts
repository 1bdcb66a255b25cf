import { ko as common } from "../words/ko.ts";
import type { Translation } from "../words/words.ts";
import type en from "./en.ts";

export default {
  ...common,
  "semia.absentNumber": "Find({0}): 격자 어디에도 없는 수입니다.",
  "semia.accepted":
    "시도한 모든 시작점에서 맞았습니다. 시작점 {0}곳, 판 {1}개. 적은 수의 최댓값은 {2}(저희 최고 기록은 {3}), Get은 최대 {4}번입니다.",
  "semia.otherGrid":
    "격자에 있는 수({0})가 이 전략의 최댓값({1})보다 큽니다. 두 실행에 같은 옵션을 주세요.",
  "semia.spiritCalls":
    "첫 번째 실행에서 Find나 Get을 불렀습니다. play_semia에서만 부를 수 있습니다.",
  "semia.allFound": "모든 친구의 사분면을 맞혔습니다.",
  "semia.answerLength": "친구는 {1}명인데 답의 길이가 {0}입니다.",
  "semia.cellNumber": "칸에 적힌 수",
  "semia.needs": "{text} 전략은 {subject} 값이 {0}일 때만 쓸 수 있습니다(지금은 {2}).",
  "semia.needsBetween":
    "{text} 전략은 {subject} 값이 {0} 이상 {1} 이하일 때만 쓸 수 있습니다(지금은 {2}).",
  "semia.needsFriends": "친구 수",
  "semia.needsNumbers": "수의 개수",
  "semia.fifthGet": "Get({0}, {1}): 다섯 번째 Get입니다. 네 번까지만 부를 수 있습니다.",
  "semia.friendColumn": "친구의 열",
  "semia.friendRow": "친구의 행",
  "semia.friends": "friends 값은 1 이상 9 이하여야 합니다(입력: {0}).",
  "semia.gridColumns": "격자 {0}행의 길이가 200이 아니라 {1}입니다.",
  "semia.gridNumber": "({0}, {1}) 칸의 수가 {2}입니다. 1 이상 24 이하여야 합니다.",
  "semia.gridRows": "격자의 행이 200개가 아니라 {0}개입니다.",
  "semia.illegalStart":
    "{0}번째 줄: ({1}, {2})의 친구가 세미아의 위치 ({3}, {4})에서 행이나 열로 1칸 이내에 있습니다.",
  "semia.moves": "“find 17”, “get 0 1”, 또는 “answer” 뒤에 친구마다 사분면 하나",
  "semia.noSuchQuadrant": "친구 {text}(인덱스 {0})의 답이 {1}입니다. 사분면은 1부터 4까지입니다.",
  "semia.notRecorded": "이 링크에는 한 판에서 읽은 칸만 담겨 있어서 그 Find에는 답할 수 없습니다.",
  "semia.numbers": "numbers 값은 3 이상 24 이하여야 합니다(입력: {0}).",
  "semia.outsideWindow": "Get({0}, {1}): 3 × 3 범위를 벗어났습니다.",
  "semia.secondFind": "Find({0}): 두 번째 Find입니다. 한 번만 부를 수 있습니다.",
  "semia.startColumn": "세미아의 열",
  "semia.startRow": "세미아의 행",
  "semia.wrongQuadrant": "친구 {text}(인덱스 {0})의 위치는 {1}사분면이 아니라 {2}사분면입니다.",
  levels: "단계",
  "rung.1": "1",
  "rung.2": "2",
  "rung.3": "3",
  "rung.4": "4",
  "rung.5": "5",
  "rung.6": "6",

  up: "위로 {0}칸",
  down: "아래로 {0}칸",
  left: "왼쪽으로 {0}칸",
  right: "오른쪽으로 {0}칸",
  upLeft: "왼쪽 위",
  upRight: "오른쪽 위",
  downLeft: "왼쪽 아래",
  downRight: "오른쪽 아래",
  quadrant: "{0}사분면, {1}",
  friend: "친구 {0}",
  fog: "안개 한가운데에 세미아가 서 있습니다.",
  semiaAt: "세미아: ({0}, {1}).",
  friendAt: "친구 {0}: ({1}, {2}), {3}사분면.",
  found: "가장 가까운 {0}의 위치는 {1}입니다.",
  got: "Get({0}, {1})의 결과는 {2}입니다.",
  placed: "친구 {0}: {1}사분면.",
  wrongChip: "{0}: {2}사분면이 아니라 {1}사분면",

  help: "당신은 200 × 200칸 놀이터에서 눈을 가린 술래 세미아입니다. 숨은 친구마다 위인지 아래인지, 왼쪽인지 오른쪽인지 맞혀야 합니다. 이 네 방향을 사분면이라고 합니다. 당신과 같은 줄이나 바로 옆 줄에는 친구가 없습니다.\n정령이 도와줍니다. 정령은 친구들은 보지만 당신은 보지 못하고, 모든 칸에 1부터 24까지의 수를 하나씩 적습니다.\nFind는 한 번 쓸 수 있습니다. 고른 수가 적힌 가장 가까운 칸이 어디인지 알려 줍니다.\nGet은 네 번 쓸 수 있습니다. 내 칸이나 바로 옆 칸의 수를 읽습니다.\n정령과 미리 어떤 암호를 약속해 두어야 할까요? 단계를 따라가면 배울 수 있고, “안내 없이 하기”를 누르면 이 규칙만으로 도전합니다.",
  "opening.hide": "세미아가 술래입니다. 친구들이 칸으로 나뉜 넓은 놀이터 곳곳에 숨습니다.",
  "opening.write":
    "정령은 친구들이 숨은 곳을 보고, 칸마다 단서가 될 숫자(1~24)를 적습니다. 술래가 어디에 설지는 정령도 모릅니다.",
  "opening.fog":
    "이제 눈을 가린 세미아가 되어 보세요. 읽을 수 있는 숫자는 몇 개뿐입니다. 친구들은 어느 쪽에 있을까요?",
  "opening.next": "다음",
  "opening.begin": "시작하기",
  "opening.skip": "건너뛰기",

  "semia.find.introduction":
    "6단계 중 1단계. 정령이 친구 A가 숨은 칸에만 표식 {0}을 적었습니다. Find(찾기)를 눌러 어디인지 알아보세요.",
  "semia.find.learned":
    "표식으로 친구 한 명을 찾았습니다. 하지만 Find는 한 판에 한 번뿐이라, 친구가 더 많으면 다른 방법이 필요합니다.",
  "semia.get.introduction":
    "2단계. 표식 없이, 정령이 각 칸에서 A가 어느 쪽인지 적었습니다. 물음표 칸을 눌러 보세요. 이것이 Get(읽기)입니다.",
  "semia.get.learned":
    "색은 그 칸에서 본 A의 방향입니다. 친구는 세미아와 같은 줄이나 옆 줄에 숨지 않아서, 옆 칸을 읽어도 답이 같습니다. 하지만 아직은 숫자 하나로 한 명만 찾습니다.",
  "semia.pair.introduction":
    "3단계. 친구가 둘입니다. 1부터 16까지 쓰면 숫자 하나에 두 명의 방향을 담을 수 있습니다. 물음표 칸을 눌러 보세요.",
  "semia.pair.learned":
    "A의 네 방향과 B의 네 방향을 짝지으면 16가지입니다. 세 명이면 64가지인데, 정령은 24까지만 적을 수 있습니다.",
  "semia.turns.introduction":
    "4단계. 다섯 명은 숫자 하나에 못 담아서, 칸마다 번갈아 두 명씩 맡습니다. 먼저 Find로 A가 있는 칸의 표식을 찾으세요.",
  "semia.turns.learned":
    "Find 한 번으로 A의 방향을 알았고, 거리의 홀짝으로 각 칸의 담당도 알았습니다. 타일의 절반은 아직 쓰지 않았습니다.",
  "semia.nine.introduction":
    "5단계. 드디어 아홉 명! A는 표식으로, 나머지는 네 종류의 칸에서 두 명씩 찾습니다. Get은 딱 네 번입니다.",
  "semia.nine.learned":
    "퍼즐을 풀었습니다! 17까지의 숫자만 써서, Find로 한 명을, Get 네 번으로 여덟 명을 찾았습니다. 다른 풀이를 보는 보너스 단계가 남았습니다.",
  "semia.contest.introduction":
    "6단계. 이 퍼즐은 프로그래밍 대회 문제입니다. 알려진 풀이는 친구의 칸이 아니라 놀이터 구석에 표식을 적습니다. Find를 누르세요.",
  "semia.contest.learned":
    "모든 단계를 마쳤습니다! 표식이 친구를 알려 주지 않으니 숫자가 24가지 필요했습니다. 5단계는 17가지였죠. 더 줄일 수 있을까요?",

  "semia.ask.arrow": "그 칸에 친구 {text}가 있습니다. 화살표가 가리키는 색깔 구역을 누르세요.",
  "semia.ask.lay":
    "{text}의 방향은 표식까지의 가로·세로 거리가 모두 짝수인 칸에 적혀 있습니다. 짝수와 짝수가 만나는 물음표 칸을 누르세요.",
  "semia.ask.layBlind":
    "기준이 될 표식이 없어 타일 위치는 찍어야 합니다. {text} 칸으로 삼을 칸을 누르세요.",
  "semia.ask.layParts":
    "이번엔 칸마다 번갈아 암호 한 조각씩을 맡습니다. 1번 조각은 짝수와 짝수가 만나는 칸에 있습니다. 그 칸을 누르세요.",
  "semia.ask.keep":
    "표식에서부터 반복되는 타일을 깔았더니 어느 칸이 누구를 맡는지 보입니다. {text} 칸이 짝수와 짝수가 만나는 곳이면 확정하세요.",
  "semia.ask.read": "{text} 칸을 하나 눌러 숫자를 읽으세요. Get(읽기)은 {4}번 남았습니다.",
  "semia.ask.readAny": "물음표 칸을 눌러 숫자를 읽으세요.",
  "semia.ask.alone":
    "읽은 숫자는 {2}. 아래 암호표에서 어느 구역인지 보고, 큰 판에서 그 구역을 눌러 친구 {text}를 놓으세요.",
  "semia.ask.spot":
    "읽은 숫자는 {2}. 아래 작은 상자 안에서 이 숫자가 있는 쪽에 친구 {text}가 있습니다. 큰 판에서 그 구역을 누르세요.",
  "semia.ask.box":
    "이번엔 친구 {text} 차례입니다. 숫자 {2}의 상자는 네 상자 중 어느 쪽에 있나요? 큰 판에서 그 구역을 누르세요.",
  "semia.ask.digits":
    "네 조각을 이으면 비밀번호 같은 암호 하나가 됩니다. 암호를 푼 결과는 아래와 같습니다. 큰 판에서 친구 {text}의 구역을 누르세요.",
  "semia.ask.place": "친구 {text}의 사분면을 누르세요.",
  "semia.ask.free": "Find와 Get을 마음대로 쓰세요. 사분면을 누르면 친구 {text}를 놓습니다.",
  "semia.ask.noGets":
    "Get을 다 썼는데 친구 {text}의 수를 못 읽었습니다. 사분면을 찍거나 새 판을 시작하세요.",
  "semia.ask.lostFind":
    "표식은 {0}인데 한 번뿐인 Find를 {3}에 썼습니다. 친구 {text}의 사분면을 찍거나 새 판을 시작하세요.",
  "semia.ask.submit": "모두 놓았습니다. 답을 제출하면 눈가리개가 벗겨집니다!",
  "semia.hint.arrow": "화살표가 가리키는 친구 {text}의 위치는 {0}사분면입니다.",
  "semia.hint.number": "읽은 수를 풀면 친구 {text}의 위치는 {0}사분면입니다.",
  "semia.hint.tile": "타일의 {text} 칸은 짝수 행과 짝수 열이 만나는, 테두리 친 칸에 놓여야 합니다.",
  "semia.hint.keep": "타일이 맞게 놓였습니다. 확정하세요.",

  "semia.slip.noFind": "Find 없이 답했습니다. 기준은 표식({3})으로만 알 수 있습니다.",
  "semia.slip.otherFind": "Find를 {2}에 써서 아무것도 알 수 없었습니다. 표식은 {3}입니다.",
  "semia.slip.arrow": "화살표는 {1}사분면의 친구 {text}를 가리켰는데, {0}사분면을 골랐습니다.",
  "semia.slip.column": "타일이 가로로 한 칸 어긋나서, 칸들이 생각과 다른 친구를 알려 주었습니다.",
  "semia.slip.row": "타일이 세로로 한 칸 어긋나서, 칸들이 생각과 다른 친구를 알려 주었습니다.",
  "semia.slip.both": "타일이 가로세로 한 칸씩 어긋나서, 칸들이 생각과 다른 친구를 알려 주었습니다.",
  "semia.slip.twice": "타일의 같은 칸을 두 번 읽는 바람에 친구 {text}의 수를 읽지 못했습니다.",
  "semia.slip.unread": "친구 {text}를 알려 주는 수를 읽지 않았습니다.",
  "semia.slip.overflow":
    "암호 자체가 넘쳤습니다. 수 {2}가지로는 이 판을 담지 못해 친구 {text}의 방향이 틀리게 적혔습니다.",
  "semia.slip.digits": "자릿수를 풀면 친구 {text}는 {1}사분면인데, {0}사분면을 골랐습니다.",
  "semia.slip.key":
    "암호표에서 읽은 수({2})는 친구 {text}를 {1}사분면에 두는데, {0}사분면을 골랐습니다.",

  odd: "홀수",
  even: "짝수",
  nowhere: "없음",
  layHere: "여기에 {0} 놓기: 표식에서 세로 {1}칸, 가로 {2}칸",
  aboutTile: "칸 옆의 숫자는 표식까지의 거리입니다. 지금은 눌러도 읽기 횟수가 줄지 않습니다.",
  onlyPicture: "그것은 설명 그림입니다. 큰 판을 누르세요.",
  line: "암호 {0}가지 중 하나",
  keepTile: "타일 확정",
  moveTile: "타일 옮기기",
  tile: "표식에서 시작하는 타일. 짝수 행: 짝수 열은 {0}, 홀수 열은 {1}. 홀수 행: {2}, {3}.",
  yourTile: "내가 놓은 타일",
  rightTile: "실제 타일",
  key: "암호표",
  "key.alone": "암호표에서 {0}의 자리는 {1}입니다.",
  "key.pair": "암호표에서 {0}의 자리는 상자 안의 {1}이고, 그 상자는 {2}입니다.",
  "key.only": "암호표: 숫자를 보면 {0}가 있는 구역을 알 수 있습니다.",
  "key.spot": "{0}: 상자 속 숫자 위치",
  "key.box": "{0}: 그 상자의 위치",
  getsLeft: "남은 Get: {0}",
  fullRules: "안내 없이 하기",
  hiderAt: "친구 {0}: ({1}, {2}).",
  holds: "적힌 수는 {0}입니다.",
  "semia.plain.codebook": "표식이 없고, 모든 칸에 답 전체가 적혀 있습니다.",
  number: "Find로 찾을 수",
  submit: "제출",
  trueStart: "세미아는 ({0}, {1})에 있었습니다. 어디든 누르면 그곳의 숫자가 보입니다.",
  "semia.beacon.codebook": "{0} 표식은 친구 A의 칸에만 있습니다.",
  "semia.corner.codebook": "{0} 표식은 왼쪽 위 모서리에만 있습니다.",
  "semia.guess.codebook":
    "표식이 없습니다. 타일은 왼쪽 위 모서리에서 시작하는데, 어디인지는 찍어야 합니다.",

  eyes: "시점",
  "eyes.semia": "세미아 시점",
  "eyes.spirit": "정령 시점",
  "eyes.map": "모든 시작점",
  "intro.solver":
    "친구들이 숨었습니다. 정령은 친구들만 보고, 세미아의 위치는 모른 채 모든 칸에 수를 적습니다.",
  leftOut: "짧은 링크에는 판정과 관련된 칸만 담겨 있어, 나머지 칸은 비워 두었습니다.",
  "intro.recorded": "기록된 판입니다. 한 단계가 세미아의 호출 하나입니다.",
  "semia.beacon.writes":
    "정령은 친구 A의 칸에만 {0} 표식을 적습니다. 다른 칸들은 반복되는 타일대로 돌아가며 그 칸에서 본 나머지 친구의 방향을 적습니다.",
  "semia.corner.writes":
    "정령은 모서리에만 {0} 표식을 적고, 나머지 칸에는 그 칸에서 본 답을 {1}진법으로 쓴 한 자리를 적습니다.",
  "semia.guess.writes":
    "정령은 표식 없이, 모든 칸에 그 칸에서 본 답을 {1}진법으로 쓴 한 자리를 적습니다.",
  "semia.chevron.writes":
    "정령은 B~F 중 가장 위에 있는 두 명을 뜻하는 도형을 {0} 표식으로 그리고, 나머지 칸은 {1}진법 자릿수로 채웁니다.",
  "semia.wheel.writes":
    "정령은 B~I 중 가장 위의 네 명이 들어 있는 패(집합 다섯 개)를 {0} 표식의 도형으로 그리고, 나머지 칸은 {1}진법 자릿수로 채웁니다.",
  "semia.plain.writes": "정령은 모든 칸에 그 칸에서 본 답 전체를 적습니다.",
  "semia.step.writeMarker":
    "정령은 친구 A의 칸에만 {0} 표식을 적습니다. 친구가 한 명이라 다른 칸은 상관없습니다.",
  "semia.step.getAny": "어느 칸이든 같으므로 세미아는 자기 칸을 읽습니다.",
  "semia.step.lookUp": "읽은 수를 암호표로 풀면 친구들의 사분면이 나옵니다.",
  "semia.step.find": "Find로 {0} 표식을 찾습니다.",
  "semia.beacon.orients":
    "그곳이 친구 A, {0}사분면입니다. 거기서 센 거리의 홀짝으로 타일이 놓인 모양을 압니다.",
  "semia.corner.orients":
    "그곳이 모서리이므로 세미아의 위치는 ({1}, {2})입니다. 홀짝으로 타일이 놓인 모양을 압니다.",
  "semia.guess.orients":
    "기준이 될 표식이 없으니, 세미아는 타일이 자기 칸에서 시작한다고 찍습니다.",
  "semia.chevron.orients":
    "화살표의 기울기로 도형을 알아냅니다. 가장 위의 두 명은 {text}이고, 어느 칸이 몇 번째 자리인지도 알 수 있습니다.",
  "semia.wheel.orients":
    "화살표의 기울기로 패를 알아냅니다. 가장 위의 네 명은 {text} 중 하나이고, 각 칸이 몇 번째 자리인지도 압니다.",
  "semia.step.get": "{text} 칸을 읽습니다.",
  "semia.step.decode":
    "읽은 수에서 1씩 뺀 것이 {0}진법의 자릿수입니다. 합친 값 {1}에서 사분면이 나옵니다.",
  "semia.step.answer": "사분면을 답합니다.",
  "semia.step.lostFind":
    "이제 운에 맡겨야 합니다. 표식은 {1}인데, 한 번뿐인 Find를 {0}에 썼습니다.",
  "semia.step.lostGets":
    "이제 운에 맡겨야 합니다. 못 읽은 타일 칸은 {0}개인데 Get은 {1}번 남았습니다.",
  "semia.step.noCodebook": "참가자가 직접 만든 격자라서 힌트를 줄 암호표가 없습니다.",

  "layer.map": "정답 여부",
  "layer.numbers": "적힌 수",
  "layer.slots": "슬롯",
  "layer.regions": "영역",
  "layer.illegal": "시작 불가 칸",
  "about.numbers": "영역마다 타일이 다르고, 멀리서는 크게 그립니다.",
  "about.slots":
    "슬롯은 그 칸에 몇 번째 자리가 적히는지를 뜻합니다. 멀리서는 타일을 크게 그립니다.",
  "about.regions": "한 영역 안의 칸에서는 답이 모두 같습니다.",
  "about.illegal": "친구와 행이나 열이 1칸 이내인 줄무늬 위에서는 시작하지 않습니다.",
  "wheel.highest": "바퀴. 가장 위의 네 명은 {0}입니다.",
  "wheel.hand": "14개 중 {0}번 패",
  "legend.marker": "표식 {0}",
  "legend.numbers": "수마다 색이 다릅니다.",
  "legend.right": "정답",
  "legend.wrong": "오답",
  "legend.illegal": "시작 불가",
  allRight: "시작점 {0}곳 모두에서 맞습니다.",
  someWrong: "시작점 {1}곳 중 {0}곳에서 틀립니다.",
  dragThem: "친구나 세미아를 끌어 보세요.",
  numbers: "수의 개수",
  fits: "암호 {0}{1} = {2}가지로 답 {3}가지를 모두 담습니다.",
  markerAlone: "친구가 한 명이면 표식만으로 충분해서 수의 개수는 상관없습니다.",
  overflows: "암호 {0}{1} = {2}가지로는 답 {3}가지를 담지 못합니다.",
  watchFailing: "틀리는 판 보기",
  break: "반례 찾기",
  unbreakable: "반례가 없습니다. 수가 이만큼 있으면 모든 답에 서로 다른 암호가 돌아갑니다.",
  noBreak: "무작위 판 수백 개가 모두 통과했습니다. 수의 개수를 줄여 보세요.",
} satisfies Translation<typeof en>;
