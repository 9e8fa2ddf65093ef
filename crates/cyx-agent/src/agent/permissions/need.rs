//! How far a command reaches, and why.

/// Each includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    /// Reads the project and the system.
    #[default]
    Read,
    /// Writes in the project.
    Write,
    Network,
    Unconfined,
    /// The person can type into it.
    Terminal,
}

impl Reach {
    /// The kinds of rule that grant it, the narrowest first.
    pub(super) fn rule_names(self) -> &'static [&'static str] {
        match self {
            Self::Read | Self::Write => &["shell_write", "shell_network"],
            Self::Network => &["shell_network"],
            Self::Unconfined | Self::Terminal => &["shell"],
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Need {
    pub reach: Reach,
    /// What it is that the sandbox withholds, such as "to read ~/.npmrc". Empty where `reach` says it all.
    pub what: String,
}

impl Need {
    pub(crate) fn of(reach: Reach) -> Self {
        Self { reach, what: String::new() }
    }

    pub(crate) fn unconfined(what: impl Into<String>) -> Self {
        Self { reach: Reach::Unconfined, what: what.into() }
    }

    /// It says all that a yes would grant.
    pub(crate) fn describe(&self) -> Option<String> {
        Some(match self.reach {
            Reach::Read => return None,
            Reach::Write => "needs to write in the project".into(),
            Reach::Network => "needs the network, and may write in the project".into(),
            Reach::Unconfined if self.what.is_empty() => "runs with no sandbox".into(),
            Reach::Unconfined => format!("needs {}, so it runs with no sandbox", self.what),
            Reach::Terminal => "needs your terminal, so it runs with no sandbox".into(),
        })
    }
}
