//! A few words of Spanish, Portuguese, French, German, Russian, Chinese, Japanese and Korean.
//!
//! A [template](super::template) finds the towers without them. They say which way a move goes,
//! which tower is the goal, and what a heading states.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::words::{Code, ROLES, SIDES, Size, Word};

/// Scripts without spaces are cut into words before and after each of these, the longer first.
pub(super) const PARTICLES: [&str; 37] = [
    "柱子", "柱", "塔", "杆", "軸", "借助", "通过", "经过", "經過", "から", "より", "まで", "へ",
    "に", "を", "에서", "부터", "으로", "로", "从", "從", "由", "自", "到", "至", "往", "向",
    "移动", "移動", "移", "搬", "挪", "放", "上", "把", "将", "將",
];

/// A star stands for any letters. Of such patterns, the first that matches counts.
const WORDS: &[(Word, &str)] = &[
    (
        Word::From,
        "de del desde do da du depuis von vom aus с со из от откуда 从 從 由 自",
    ),
    (
        Word::To,
        "al hacia hasta para pra ao na em sobre dans à au vers sur nach zu zum zur auf на в к куда 到 至 往 向",
    ),
    (Word::FromAfter, "から より 에서 부터"),
    (Word::ToAfter, "へ に まで 로 으로"),
    (Word::Between, "entre zwischen между"),
    (
        Word::Filler,
        "el la le les der die das dem den número numero numéro nr nummer номер",
    ),
    (
        Word::Title,
        "hanói hanoï ханой* *汉诺* *漢諾* *河内* *河內* *ハノイ* *하노이*",
    ),
    (
        Word::All,
        "todos todas tous toutes alle все *所有* *全部* *すべて* *全て* 모든",
    ),
    (
        Word::Moves,
        "movimientos movimentos mouvements déplacements coups züge zügen schritte schritten pasos passos étapes шагов ходов *次数* *步数*",
    ),
    (
        Word::Place(ROLES[0]),
        "origen origem origine inicio início inicial fuente départ depart quell* исходн* начальн* \
         源* 起始* 起点* 出発* 출발* 시작*",
    ),
    (
        Word::Place(ROLES[1]),
        "auxiliar auxiliaire intermedi* intermédi* temporal hilf* вспомогательн* промежуточн* \
         辅助* 輔助* 中转* 作業* 보조*",
    ),
    (
        Word::Place(ROLES[2]),
        "destino arrivée arrivee cible ziel* целев* конечн* 目标* 目標* 目的* 终点* 목표* 목적* 도착*",
    ),
    (
        Word::Size(Size::Small),
        "pequeño pequeno petit klein* маленьк* 小盘* 작은",
    ),
    (
        Word::Size(Size::Medium),
        "mediano médio medio moyen 中盘* 중간",
    ),
    (
        Word::Size(Size::Large),
        "grande grand groß* gross* больш* 大盘* 큰",
    ),
    (
        Word::Disks,
        "discos disques scheiben anillos anneaux диска дисков диски колец кольца",
    ),
    (
        Word::Disk,
        "disco disque scheibe anillo anel argola pieza peça anneau диск кольцо *盘* *盤* *円板* *ディスク* 원반* 원판*",
    ),
    (
        Word::Tower,
        "torre poste varilla haste pino tour tige piquet turm stab стерж* башн* 柱 柱子 塔 棒 기둥",
    ),
];

static WHOLE: LazyLock<HashMap<&str, Word>> = LazyLock::new(|| entries().collect());
static PATTERNS: LazyLock<Vec<(&str, Word)>> = LazyLock::new(|| {
    let stems = entries().filter_map(|(word, meaning)| Some((word.strip_suffix('*')?, meaning)));
    stems.collect()
});

fn entries() -> impl Iterator<Item = (&'static str, Word)> {
    (WORDS.iter()).flat_map(|&(meaning, all)| all.split(' ').map(move |word| (word, meaning)))
}

/// `word` is in lower case.
pub(super) fn meaning(word: &str) -> Option<Word> {
    let matches = |stem: &str| match stem.strip_prefix('*') {
        None => word.starts_with(stem),
        Some(part) => !word.is_ascii() && word.contains(part),
    };
    let found = || PATTERNS.iter().find(|(pattern, _)| matches(pattern));
    (WHOLE.get(word).or_else(|| Some(&found()?.1))).copied()
}

/// Left, middle or right, if `name` is one. "Medio" is also a disk's size, so these are no [`Word`].
pub(super) fn side(name: &str) -> Option<Code> {
    const NAMES: [&str; 3] = [
        "izquierda izquierdo izq esquerda esquerdo esq gauche links 左",
        "centro central medio meio milieu mitte 中",
        "derecha derecho direita direito droite rechts 右",
    ];
    let name = name.to_lowercase();
    let is_named = |known: &str| name == known || !known.is_ascii() && name.starts_with(known);
    let place = NAMES.iter().position(|all| all.split(' ').any(is_named));
    place.map(|place| SIDES[place])
}

/// What stays the same when a name is inflected, as Russian does after "from" and after "to".
pub(super) fn stem(name: &str) -> String {
    let is_russian = name.starts_with(|c| matches!(c, 'А'..='я'));
    let length = if is_russian { 3 } else { usize::MAX };
    name.to_lowercase().chars().take(length).collect()
}
