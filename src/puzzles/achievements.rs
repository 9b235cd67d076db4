//! The achievements that the stars in one language's course earn.

use super::view::PuzzleList;
use crate::rules::{Achievement, PuzzleStars};

/// How many puzzles with every star make an achievement.
const PERFECT_PUZZLES: usize = 10;

pub(super) fn achievements(overview: &PuzzleList) -> Vec<Achievement> {
    let puzzles = || overview.chapters.iter().flat_map(|chapter| &chapter.puzzles);
    let perfect = puzzles().filter(|puzzle| puzzle.stars == PuzzleStars::ALL).count();
    let chapter =
        overview.chapters.iter().any(|it| it.puzzles.iter().all(|puzzle| puzzle.stars > 0));
    let all = [
        (Achievement::FirstPuzzle, puzzles().any(|puzzle| puzzle.stars > 0)),
        (Achievement::ThreeStars, perfect >= PERFECT_PUZZLES),
        (Achievement::Chapter, chapter),
        (Achievement::Course, overview.next.is_none()),
    ];
    all.into_iter().filter_map(|(earned, applies)| applies.then_some(earned)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::{PuzzleCourse, PuzzleFolderTree};
    use crate::rules::Language;

    #[test]
    fn achievements_follow_the_stars() {
        use Achievement::{Chapter, FirstPuzzle, ThreeStars};
        let course = PuzzleCourse::from_collections([PuzzleFolderTree::shipped()]).unwrap();
        let own = || course.puzzles().filter(|puzzle| puzzle.language == Language::Java);
        let after = |puzzles: usize, stars: u32| {
            let solved = own().take(puzzles).map(|puzzle| (puzzle.id.clone(), stars));
            achievements(&course.overview(Some(Language::Java), &solved.collect()))
        };
        let chapter = course.find("java-first-test").unwrap().0.puzzles.len();
        let all = own().count();
        assert_eq!(after(0, 3), []);
        assert_eq!(after(chapter - 1, 3), [FirstPuzzle]);
        assert_eq!(after(chapter, 1), [FirstPuzzle, Chapter]);
        assert_eq!(after(9, 3), [FirstPuzzle, Chapter]);
        assert_eq!(after(10, 3), [FirstPuzzle, ThreeStars, Chapter]);
        assert_eq!(after(all - 1, 2), [FirstPuzzle, Chapter]);
        assert_eq!(after(all, 2), [FirstPuzzle, Chapter, Achievement::Course]);
    }
}
