//! Why a text is not an invitation, or not a server's address.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("it was cut off. Ask for the whole link, which looks like {}", Self::EXAMPLE)]
    CutOff,
    #[error("its code is wrong. Ask for the link again; it looks like {}", Self::EXAMPLE)]
    BadCode,
    #[error("it names no server. An address looks like https://example.org/")]
    BadServer,
    #[error("it is not a whole invitation. Ask for the link, which looks like {}", Self::EXAMPLE)]
    NotLive,
}

impl LinkError {
    /// A link that shows the right form.
    pub const EXAMPLE: &str = "https://example.org/#live-7k2m9xq4ab-end";
}
