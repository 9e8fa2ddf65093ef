//! The commands since a failure, and the lessons that a success closes.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::remedy::{Similarity, similarity};
use cyx_core::failure::{Diagnosis, Failure, Lesson};

const MAX_STEPS: usize = 24;
/// An error that is worth a pattern stands near the start or the end.
const OUTPUT_BYTES: usize = 8 * 1024;

#[derive(Serialize, Deserialize)]
enum Step {
    /// With the commands that cyx offered for it.
    Failed {
        failure: Failure,
        cwd: PathBuf,
        offered: Vec<String>,
    },
    Worked(String),
}

#[derive(Default, Serialize, Deserialize)]
pub struct LessonTracker(VecDeque<Step>);

impl LessonTracker {
    fn add(&mut self, step: Step) {
        self.0.drain(..self.0.len().saturating_sub(MAX_STEPS - 1));
        self.0.push_back(step);
    }

    pub fn failed(&mut self, failure: &Failure, cwd: &Path, diagnosis: Option<&Diagnosis>) {
        let offered = diagnosis.iter().flat_map(|it| &it.fixes).filter_map(|fix| fix.command.clone()).collect();
        let output = cyx_core::text::clipped(&failure.output, OUTPUT_BYTES);
        self.add(Step::Failed { failure: Failure { output, ..failure.clone() }, cwd: cwd.to_owned(), offered });
    }

    pub fn is_open(&self) -> bool {
        self.0.iter().any(|step| matches!(step, Step::Failed { .. }))
    }

    /// A command that failed again in another way has got past its first error, so one success can close several lessons.
    pub fn worked(&mut self, line: &str, cwd: &Path) -> Vec<Lesson> {
        let mut lessons = Vec::new();
        let mut steps = Vec::new();
        let mut later = None::<&Failure>;
        let mut is_solved = false;
        for step in self.0.iter().rev() {
            match step {
                Step::Worked(line) => steps.insert(0, line.clone()),
                Step::Failed { failure, cwd: failed_in, offered } => {
                    let goal = later.map_or(line, |later| &later.command);
                    match (similarity(failure, goal), later) {
                        (Similarity::Other, _) => continue,
                        // What was tried before the same error came again did not help.
                        (Similarity::Same, Some(later)) if is_same_error(failure, later) => {}
                        // An attempt at a correction, which failed.
                        (Similarity::Corrected, Some(_)) if similarity(failure, line) == Similarity::Other => continue,
                        (relation, _) => {
                            let is_attempt = relation == Similarity::Corrected && later.is_some();
                            let goal = if is_attempt { line } else { goal };
                            let steps = if is_attempt {
                                lessons.pop().map(|it: Lesson| it.steps).unwrap_or_default()
                            } else {
                                steps.clone()
                            };
                            is_solved |= relation == Similarity::Same && later.is_none();
                            let lesson = Lesson {
                                failure: failure.clone(),
                                steps,
                                goal: goal.to_owned(),
                                folder: failed_in.clone(),
                                has_moved: failed_in != cwd,
                            };
                            if was_offered(&lesson, offered) {
                                tracing::debug!("a lesson makes no pattern: cyx had offered that fix");
                            } else {
                                lessons.push(lesson);
                            }
                        }
                    }
                    steps.clear();
                    later = Some(failure);
                }
            }
        }
        // What looked like a corrected form may yet prove to be a step towards the command itself.
        if is_solved {
            self.0.clear();
        } else if self.is_open() {
            self.add(Step::Worked(line.to_owned()));
        }
        lessons
    }
}

fn is_same_error(one: &Failure, other: &Failure) -> bool {
    let words = |failure: &Failure| -> Vec<String> {
        failure.output.split_whitespace().filter(|word| !word.contains(char::is_numeric)).map(String::from).collect()
    };
    words(one) == words(other)
}

/// Whether the person only ran a fix that cyx had offered.
fn was_offered(lesson: &Lesson, offered: &[String]) -> bool {
    let steps = super::remedy::steps(lesson).unwrap_or_default();
    offered.iter().any(|fix| fix.contains(lesson.goal.trim()) && steps.iter().all(|step| fix.contains(&step.text)))
}
