//! The lines of `cyx ask --json`. Scripts rely on this form, which docs/scripts.md describes.

use serde::Serialize;

use cyx_agent::provider::{ModelError, Usage};
use cyx_agent::sentence::Suggestion;
use cyx_agent::{StoppedShort, TurnLimitReached};
use cyx_core::failure::Risk;

/// It rises only if a key changes its meaning or goes.
pub(super) const VERSION: u32 = 1;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Record<'a> {
    Start {
        version: u32,
        model: Option<&'a str>,
        session: Option<&'a str>,
    },
    Thinking {
        text: &'a str,
    },
    Text {
        text: &'a str,
    },
    Tool {
        name: &'a str,
        subject: &'a str,
    },
    Diff {
        path: &'a str,
        unified: Option<&'a str>,
    },
    Output {
        text: &'a str,
    },
    Outcome {
        text: &'a str,
        failed: bool,
    },
    Diagnosis {
        fixes: Vec<serde_json::Value>,
    },
    Denied {
        name: &'a str,
        subject: &'a str,
        reason: &'a str,
        rule: Option<&'a str>,
    },
    Notice {
        text: &'a str,
    },
    Result {
        version: u32,
        status: Status,
        error: Option<String>,
        #[serde(flatten)]
        summary: &'a Summary,
    },
}

/// What is known of a run at its end, however it ended.
#[derive(Default, Serialize)]
pub struct Summary {
    pub answer: Option<String>,
    /// None where cyx does not call the model itself.
    pub usage: Option<Usage>,
    pub model: Option<String>,
    pub session: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub handed_back: Option<String>,
    #[serde(flatten)]
    pub vetting: Option<Vetting>,
}

/// Of the command that `--command` gives.
#[derive(Serialize)]
pub struct Vetting {
    risk: Risk,
    unknown_effects: bool,
    blank: bool,
    missing: Vec<String>,
}

impl From<&Suggestion> for Vetting {
    fn from(Suggestion { fix, missing, .. }: &Suggestion) -> Self {
        Self {
            risk: fix.risk,
            unknown_effects: fix.unknown_effects,
            blank: fix.blank.is_some(),
            missing: missing.clone(),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Status {
    Answered,
    Interrupted,
    MaxTurns,
    Refused,
    CutOff,
    Error,
}

impl Status {
    pub(super) fn of(error: &anyhow::Error) -> Self {
        match (error.downcast_ref(), error.downcast_ref()) {
            (Some(ModelError::Interrupted), _) => Self::Interrupted,
            (_, Some(StoppedShort::Refused(_))) => Self::Refused,
            (_, Some(StoppedShort::OutputLimit)) => Self::CutOff,
            _ if error.is::<TurnLimitReached>() => Self::MaxTurns,
            _ => Self::Error,
        }
    }
}
