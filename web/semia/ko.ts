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

  help: "당신은 200 × 200칸 놀이터에서 눈을 가린 술래 세미아입니다. 숨은 친구마다 위인지 아래인지, 왼쪽인지 오른쪽인지 맞혀야 합니다. 이 네 방향을 사분면이라고 합니다.\n정령이 도와줍니다. 정령은 친구들은 보지만 당신은 보지 못하고, 모든 칸에 1부터 24까지의 수를 하나씩 적습니다.\nFind는 한 번 쓸 수 있습니다. 고른 수가 적힌 가장 가까운 칸이 어디인지 알려 줍니다.\nGet은 네 번 쓸 수 있습니다. 내 칸이나 바로 옆 칸의 수를 읽습니다.\n정령과 미리 어떤 암호를 약속해 두어야 할까요?",
  "opening.hide": "세미아의 친구들이 칸으로 나뉜 넓은 놀이터 곳곳에 숨습니다.",
  "opening.write":
    "친구들을 본 정령이 모든 칸에 단서가 될 수를 적습니다. 세미아가 어디에 설지는 정령도 모릅니다.",
  "opening.fog":
    "당신은 눈을 가린 술래 세미아입니다. 알 수 있는 수는 몇 개뿐. 친구들이 어느 쪽에 있는지 맞힐 수 있을까요?",
  "opening.next": "다음",
  "opening.begin": "시작하기",
  "opening.skip": "건너뛰기",

  "semia.find.introduction":
    "1단계. 친구 A가 숨었고, 정령은 그 칸에만 표식으로 {0}을 적었습니다. Find는 가장 가까운 {0}을 가리킵니다.",
  "semia.find.learned":
    "Find는 표식을 가리킵니다. 하지만 Find는 한 번뿐이라 표식으로는 한 명밖에 못 찾습니다.",
  "semia.get.introduction":
    "2단계. 이번엔 표식이 없습니다. 정령은 칸마다 거기서 본 A의 방향을 적었습니다. 아무 칸이나 눌러 Get으로 읽어 보세요.",
  "semia.get.learned":
    "정령은 당신을 못 봤지만, 바로 옆 칸에서 본 방향은 당신이 본 방향과 같습니다. 아직은 수 하나가 한 명만 알려 줍니다.",
  "semia.pair.introduction":
    "3단계. 친구가 둘입니다. 수가 16가지면 하나로 두 명을 알려 줄 수 있습니다. 아무 칸이나 눌러 보세요.",
  "semia.pair.learned":
    "A의 네 방향 × B의 네 방향 = 수 16가지. 세 명이면 64가지가 필요한데, 정령에게는 24가지뿐입니다.",
  "semia.turns.introduction":
    "4단계. 다섯 명은 수 하나에 못 담으니, 칸들이 돌아가며 두 명씩 맡습니다. 먼저 Find로 A 위의 표식을 찾으세요.",
  "semia.turns.learned":
    "Find가 두 가지를 했습니다. A를 가리켰고, 거리의 홀짝으로 어느 칸이 누구 차례인지 알려 줬습니다. 타일의 절반은 아직 비어 있습니다.",
  "semia.nine.introduction":
    "5단계. 드디어 아홉 명! 표식이 A를, 타일의 네 칸이 두 명씩 알려 줍니다. Get은 한 번도 낭비할 수 없습니다.",
  "semia.nine.learned":
    "Find 한 번과 Get 네 번으로 1 + 4 × 2 = 9명, 수는 17가지면 충분했습니다. 그런데 표식이 친구 위에 없다면요?",
  "semia.contest.introduction":
    "6단계, 대회의 풀이입니다. 표식은 놀이터 모서리에 있고, 타일의 네 칸은 큰 수 하나의 네 자리를 나눠 적습니다.",
  "semia.contest.learned":
    "네 자리면 암호가 23⁴ = 279,841가지라 답 4⁹ = 262,144가지를 다 담습니다. 모든 단계 끝! 17가지보다 적은 수로도 될까요?",

  "semia.ask.arrow": "그 칸에 친구 {text}가 있습니다. 화살표가 향하는 색깔 사분면을 누르세요.",
  "semia.ask.lay":
    "아래 타일이 표식에서부터 반복됩니다. 그래서 {text} 칸은 표식에서 가로도 세로도 짝수 칸 거리입니다. 그런 칸을 누르세요.",
  "semia.ask.layBlind":
    "기준이 될 표식이 없어 타일 위치는 찍어야 합니다. {text} 칸으로 삼을 칸을 누르세요.",
  "semia.ask.keep":
    "타일을 깔았습니다. {text} 칸이 짝수와 짝수가 만나는 곳에 있으면 확정하고, 아니면 다른 칸을 누르세요.",
  "semia.ask.read": "{text} 칸을 하나 눌러 Get으로 수를 읽으세요.",
  "semia.ask.readAny": "아무 칸이나 눌러 Get으로 수를 읽으세요.",
  "semia.ask.alone":
    "읽은 수는 {2}. 아래 암호표에서 그 수의 자리가 친구 {text}의 방향입니다. 위 판에서 그 사분면을 누르세요.",
  "semia.ask.spot":
    "읽은 수는 {2}. 암호표에서 이 수는 자기 상자의 어느 구석에 있나요? 그쪽이 친구 {text}입니다. 위 판에서 누르세요.",
  "semia.ask.box":
    "이번엔 친구 {text}. 그 수({2})가 든 상자는 암호표 전체의 어느 구석에 있나요? 위 판에서 그 사분면을 누르세요.",
  "semia.ask.digits":
    "이 큰 수를 4진법으로 쓰면 한 자리가 친구 한 명입니다. 아래에서 친구 {text}의 방향을 보고 그 사분면을 누르세요.",
  "semia.ask.place": "친구 {text}의 사분면을 누르세요.",
  "semia.ask.free": "Find와 Get을 마음대로 쓰세요. 사분면을 누르면 친구 {text}를 놓습니다.",
  "semia.ask.noGets":
    "Get을 다 썼는데 친구 {text}의 수를 못 읽었습니다. 사분면을 찍거나 새 판을 시작하세요.",
  "semia.ask.lostFind":
    "표식은 {0}인데 한 번뿐인 Find를 {3}에 썼습니다. 친구 {text}의 사분면을 찍거나 새 판을 시작하세요.",
  "semia.ask.submit": "모두 놓았습니다. 눈가리개를 벗어 보세요!",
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
  keepTile: "타일 확정",
  moveTile: "타일 옮기기",
  tile: "표식에서 시작하는 타일. 짝수 행: 짝수 열은 {0}, 홀수 열은 {1}. 홀수 행: {2}, {3}.",
  yourTile: "내가 놓은 타일",
  rightTile: "실제 타일",
  key: "암호표",
  "key.alone": "암호표에서 {0}의 자리는 {1}입니다.",
  "key.pair": "암호표에서 {0}의 자리는 상자 안의 {1}이고, 그 상자는 {2}입니다.",
  "key.only": "암호표: 수가 있는 구석이 {0}의 방향",
  "key.spot": "{0}: 상자 안에서 수의 자리",
  "key.box": "{0}: 암호표에서 상자의 자리",
  getsLeft: "남은 Get: {0}",
  fullRules: "전체 규칙으로",
  hiderAt: "친구 {0}: ({1}, {2}).",
  holds: "적힌 수는 {0}입니다.",
  "semia.plain.codebook": "표식이 없고, 모든 칸에 답 전체가 적혀 있습니다.",
  number: "Find로 찾을 수",
  submit: "제출",
  trueStart:
    "세미아는 ({0}, {1})에 있었습니다. 멀리서는 타일을 크게 그립니다. 칸을 가리키거나 확대하면 수가 보입니다.",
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
  "intro.recorded": "기록된 판입니다. 한 단계씩 넘기며 호출을 살펴보세요.",
  "semia.beacon.writes":
    "정령은 친구 A의 칸에만 {0} 표식을 적습니다. 다른 칸들은 반복되는 타일대로 돌아가며 그 칸에서 본 나머지 친구의 방향을 적습니다.",
  "semia.corner.writes":
    "정령은 모서리에만 {0} 표식을 적고, 나머지 칸에는 그 칸에서 본 답을 {1}진법으로 쓴 한 자리를 적습니다.",
  "semia.guess.writes":
    "정령은 표식 없이, 모든 칸에 그 칸에서 본 답을 {1}진법으로 쓴 한 자리를 적습니다.",
  "semia.chevron.writes":
    "정령은 B~F 중 가장 위에 있는 두 명을 뜻하는 도형을 {0} 표식으로 그리고, 나머지 칸은 {1}진법 자릿수로 채웁니다.",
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
  "about.numbers":
    "영역마다 타일이 다르고, 멀리서는 크게 그립니다. 칸을 가리키거나 확대하면 수가 보입니다.",
  "about.slots":
    "슬롯은 그 칸에 몇 번째 자리가 적히는지를 뜻합니다. 멀리서는 타일을 크게 그립니다.",
  "about.regions": "한 영역 안의 칸에서는 답이 모두 같습니다.",
  "about.illegal": "친구와 행이나 열이 1칸 이내인 줄무늬 위에서는 시작하지 않습니다.",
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
