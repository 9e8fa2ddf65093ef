//! The commands since a failure, and the lessons that a success closes.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::project::Project;
use super::remedy::Steps;
use super::similarity::{Similarity, distance, similarity};
use cyx_core::failure::{Diagnosis, Failure, Lesson, key_lines};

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
        #[serde(default)]
        at: Option<SystemTime>,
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
        self.end_if_left(cwd);
        let failure = Failure { output: shortened(failure), ..failure.clone() };
        self.add(Step::Failed { failure, cwd: cwd.to_owned(), offered, at: Some(SystemTime::now()) });
    }

    /// A lesson belongs to one project.
    fn end_if_left(&mut self, now: &Path) {
        let last_place = self.0.iter().rev().find_map(|step| match step {
            Step::Failed { cwd, .. } => Some(cwd),
            Step::Worked(_) => None,
        });
        if last_place.is_some_and(|place| place != now && !Project::around(place).holds(now)) {
            tracing::debug!("a lesson makes no pattern: the person left the project");
            self.0.clear();
        }
    }

    pub fn is_open(&self) -> bool {
        self.0.iter().any(|step| matches!(step, Step::Failed { .. }))
    }

    /// A command that failed again in another way has got past its first error, so one success can close several lessons.
    pub fn worked(&mut self, line: &str, cwd: &Path) -> Vec<Lesson> {
        self.end_if_left(cwd);
        let mut lessons = Vec::new();
        let mut steps = Vec::new();
        let mut later = None::<&Failure>;
        let mut later_cwd = cwd;
        let mut is_solved = false;
        for step in self.0.iter().rev() {
            match step {
                Step::Worked(line) => steps.insert(0, line.clone()),
                Step::Failed { failure, cwd: failed_in, offered, at } => {
                    let goal = later.map_or(line, |later| &later.command);
                    match (similarity(failure, goal), later) {
                        (Similarity::Other, _) => continue,
                        // What was tried before the same error came again did not help.
                        (Similarity::Same, Some(later)) if is_same_error(failure, later) => {}
                        // A form that has worked already was the correction, and this is other work.
                        (Similarity::Corrected, _) if is_no_closer(failure, line, &steps) => continue,
                        // An attempt at a correction, which failed.
                        (Similarity::Corrected, Some(_)) if similarity(failure, line) == Similarity::Other => continue,
                        (relation, _) => {
                            let is_attempt = relation == Similarity::Corrected && later.is_some();
                            let goal = if is_attempt { line } else { goal };
                            let mut steps = if is_attempt {
                                lessons.pop().map(|it: Lesson| it.steps).unwrap_or_default()
                            } else {
                                steps.clone()
                            };
                            if relation == Similarity::Corrected {
                                // A form that this one has taken the place of is no step towards it.
                                steps.retain(|step| similarity(failure, step) != Similarity::Corrected);
                            }
                            is_solved |= relation == Similarity::Same && later.is_none();
                            let lesson = Lesson {
                                failure: failure.clone(),
                                steps,
                                goal: goal.to_owned(),
                                folder: failed_in.clone(),
                                has_moved: failed_in != if is_attempt { cwd } else { later_cwd },
                                failed_at: *at,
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
                    later_cwd = failed_in;
                }
            }
        }
        // What looked like a corrected form may yet prove to be a step towards the command itself.
        if is_solved {
            self.close(line);
        }
        if self.is_open() {
            self.add(Step::Worked(line.to_owned()));
        } else {
            self.0.clear();
        }
        lessons
    }

    /// Forgets the line's failures and those after them. An earlier one stays, since this line may be a step of its remedy.
    fn close(&mut self, line: &str) {
        let mut is_reached = false;
        self.0.retain(|step| match step {
            Step::Failed { failure, .. } => {
                is_reached |= similarity(failure, line) != Similarity::Other;
                !is_reached
            }
            Step::Worked(_) => true,
        });
    }
}

fn is_no_closer(failure: &Failure, line: &str, worked: &[String]) -> bool {
    let mut corrections = worked.iter().filter(|earlier| similarity(failure, earlier) == Similarity::Corrected);
    corrections.any(|earlier| distance(failure, earlier) <= distance(failure, line))
}

/// The start and the end of the output, and its key lines wherever they are.
fn shortened(failure: &Failure) -> String {
    let clipped = cyx_core::text::clipped(&failure.output, OUTPUT_BYTES);
    if failure.output.len() <= OUTPUT_BYTES {
        return clipped;
    }
    let key = key_lines(&failure.output, &failure.command);
    let lost = key.into_iter().filter(|line| line.len() < OUTPUT_BYTES && !clipped.contains(line));
    lost.chain([clipped.as_str()]).collect::<Vec<_>>().join("\n")
}

/// The lines around an error may differ between two runs, as after a warm cache.
fn is_same_error(one: &Failure, other: &Failure) -> bool {
    fn words(failure: &Failure) -> Vec<&str> {
        let key = key_lines(&failure.output, &failure.command);
        key.into_iter().flat_map(str::split_whitespace).filter(|word| !word.contains(char::is_numeric)).collect()
    }
    words(one) == words(other)
}

/// Whether the person only ran a fix that cyx had offered.
fn was_offered(lesson: &Lesson, offered: &[String]) -> bool {
    let holds_steps =
        |fix: &str| Steps::of(lesson).is_ok_and(|it| it.steps.iter().all(|step| fix.contains(&step.line.text)));
    offered.iter().any(|fix| fix.contains(lesson.goal.trim()) && holds_steps(fix))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::LessonTracker;

    #[test]
    fn a_tracker_that_was_stored_without_times_still_closes() {
        let stored = r#"[{"Failed": {"cwd": "/a", "offered": [],
            "failure": {"command": "acme up", "exit_code": 4, "output": "the gate is shut", "prompted": false}}},
            {"Worked": "acme wake"}]"#;
        let mut tracker: LessonTracker = serde_json::from_str(stored).unwrap();
        assert_eq!(tracker.worked("acme up", Path::new("/a"))[0].steps, ["acme wake"]);
        assert!(!tracker.is_open());
    }
}
