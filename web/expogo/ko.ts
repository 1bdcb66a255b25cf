import { ko as common } from "../words/ko.ts";
import type { Translation } from "../words/words.ts";
import type en from "./en.ts";

export default {
  ...common,
  "expogo.accepted": "모든 답이 맞았습니다. 시도한 목표 {0}개.",
  "expogo.badAnswer":
    "{0}번 케이스의 답은 IMPOSSIBLE이거나 NSEW로 된 문자열이어야 합니다(출력: “{text}”).",
  "expogo.badLabel": "{0}번 케이스의 답은 “Case #{0}:” 형식으로 시작해야 합니다(출력: “{text}”).",
  "expogo.cases": "테스트 케이스 수 T",
  "expogo.extraOutput": "마지막 케이스 뒤에 출력이 더 있습니다(“{text}”).",
  "expogo.impossible":
    "({0}, {1})에는 갈 수 없습니다. 길이가 홀수인 점프는 첫 번째뿐이라 X + Y가 홀수여야 합니다.",
  "expogo.missed": "점프가 ({0}, {1})에서 끝났지만 목표는 ({2}, {3})입니다.",
  "expogo.missedImpossible":
    "점프가 ({0}, {1})에서 끝났습니다. ({2}, {3})에는 갈 수 없으므로 답은 IMPOSSIBLE입니다.",
  "expogo.moves": "N, S, E, W, IMPOSSIBLE",
  "expogo.noAnswer": "{0}번 케이스의 답이 나오기 전에 출력이 끝났습니다.",
  "expogo.origin": "{0}번째 줄: 출발점 (0, 0)은 목표가 될 수 없습니다.",
  "expogo.outOfJumps": "벌써 {0}번 뛰었습니다. 이만큼 필요한 목표는 없습니다.",
  "expogo.possible": "({0}, {1})에는 갈 수 있습니다. {2}번만 뛰면 됩니다.",
  "expogo.reached": "{0}번 만에 도착했습니다. 이보다 짧은 길은 없습니다.",
  "expogo.tooMany": "{0}번 만에 도착했지만 {1}번이면 충분합니다.",
  "expogo.x": "목표의 X",
  "expogo.y": "목표의 Y",
  levels: "범위",
  "level.0": "±9",
  "level.2": "±100",
  "level.3": "±10⁹",

  N: "북쪽",
  S: "남쪽",
  E: "동쪽",
  W: "서쪽",
  target: "목표",
  standing: "현재",
  toGo: "남음",
  jumps: "점프",
  case: "케이스",
  plane: "좌표 평면. 현재 위치 {0}, 목표 {1}, 다음 점프의 길이 {2}.",
  jumped: "{0}번째 점프: {2}으로 {1}칸 뛰어 {3}에 내렸습니다.",

  help: "스카이콩콩을 타고 (0, 0)에서 출발합니다. 첫 점프는 1칸이고, 그다음부터 2, 4, 8칸으로 두 배씩 길어집니다.\n점프마다 동서남북 중 한 방향을 고릅니다. 되도록 적은 점프로 목표에 정확히 내려야 합니다.\n아예 닿을 수 없는 목표도 있습니다. 그때는 불가능이 정답입니다.",
  goal: "점프 길이는 1, 2, 4, 8…로 늘어납니다. 최소 횟수로 {0}에 도착하세요. 갈 방법이 없으면 ‘불가능’을 누르세요.",
  next: "다음은 {0}칸입니다.",
  jump: "{0}으로 {1}칸, {2}까지 점프",
  impossible: "불가능",

  "intro.solver": "목표는 {0}입니다. 점프 길이는 매번 두 배가 됩니다.",
  "intro.recorded": "목표가 {0}일 때의 답을 기록한 것입니다.",
  announced: "답의 길이가 {0}이므로 그만큼 뛴 뒤에 채점합니다.",
  "course.good": "최단 경로대로입니다.",
  "course.past": "목표에 왔지만 답이 끝나지 않았습니다.",
  "course.longer": "최단 경로에서 벗어났습니다.",
  "course.lost": "여기서는 어떻게 뛰어도 목표에 갈 수 없습니다.",
  "course.never": "처음부터 갈 수 없는 목표입니다.",
  "about.diamond": "마름모는 아직 정하지 않은 점프로 갈 수 있는 범위입니다.",
  "expogo.even":
    "|X| + |Y| = {2}, 짝수입니다. 홀수 길이는 첫 점프뿐이라 ({0}, {1})에는 갈 수 없습니다.",
  "expogo.enough":
    "|X| + |Y| = {0}, 홀수입니다. {1}번 뛰면 길이의 합({2})이 처음으로 이 거리 이상이 됩니다.",
  "expogo.settle":
    "({2}, {3})에 닿는 {0}번째 점프는 더 먼 축으로 정합니다. ({4}, {5})에서 {subject}으로 {1}칸입니다.",
  "expogo.follow": "정해 둔 대로 {0}번째 점프는 {subject}으로 {1}칸. 남은 거리는 ({2}, {3})입니다.",
  "expogo.oddAxis":
    "{1}칸 단위로 ({2}, {3}) 남았습니다. 홀수인 축에서 {subject}으로 뛰면 절반이 ({4}, {5}), 합이 다시 홀수입니다.",
  "expogo.finish": "{0}번째 점프로 {subject}으로 {1}칸 뛰면 바로 목표입니다.",
  "expogo.outOfReach":
    "길이 {2} 이상의 점프로는 남은 ({0}, {1})만큼 갈 수 없습니다. 점프를 되돌리세요.",
  "expogo.detour": "여기서 가면 모두 {0}번이 들지만 {1}번이면 충분합니다. 점프를 되돌리세요.",

  "layer.reachable": "갈 수 있는 점",
  "layer.jumps": "점프 횟수",
  "about.reachable": "체스판처럼 칠해진 점에만 갈 수 있습니다.",
  "about.jumps": "마름모가 한 겹 커질 때마다 점프가 한 번 더 필요합니다.",
  takes: "{0}까지 최소 {1}번 뜁니다.",
  even: "{0}에는 갈 수 없습니다. X + Y가 짝수입니다.",
  dragIt: "목표를 끌어 보세요.",
  targetAt: "목표는 {0}에 있습니다.",
  "expogo.badTarget": "X와 Y는 −10⁹ 이상 10⁹ 이하의 정수이고, 둘 다 0일 수는 없습니다.",
} satisfies Translation<typeof en>;
