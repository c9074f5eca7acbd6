//! A link as a QR code.

use leptos::prelude::*;

use crate::text::t;
use crate::urls::links;

#[derive(Clone, Debug)]
pub struct QrCode {
    side: usize,
    /// An SVG path.
    squares: String,
}

impl QrCode {
    /// The blank border that a scanner needs, in squares.
    const QUIET_ZONE: usize = 4;

    /// None for a link too long to fit in one.
    pub fn of(link: &str) -> Option<Self> {
        let code = fast_qr::QRBuilder::new(link)
            .ecl(fast_qr::ECL::M)
            .build()
            .ok()?;
        let places = (0..code.size).flat_map(|y| (0..code.size).map(move |x| (x, y)));
        let square = |(x, y)| format!("M{} {}h1v1h-1z", x + Self::QUIET_ZONE, y + Self::QUIET_ZONE);
        Some(Self {
            side: code.size + 2 * Self::QUIET_ZONE,
            squares: places
                .filter(|&(x, y)| code[y][x].value())
                .map(square)
                .collect(),
        })
    }
}

pub fn qr_code(QrCode { side, squares }: QrCode) -> impl IntoView {
    view! {
        <svg
            class="qr"
            role="img"
            aria-label=t!(qr_label)
            viewBox=format!("0 0 {side} {side}")
        >
            <rect width=side height=side fill="#fff" />
            <path d=squares fill="#000" shape-rendering="crispEdges" />
        </svg>
    }
}

/// A warning, if no other device could follow a link to `origin`.
pub fn warn_if_local(origin: &str) -> Option<impl IntoView + use<>> {
    let host = links::host(origin);
    let is_local = ["localhost", "127.", "[::1]", "0.0.0.0"]
        .iter()
        .any(|name| host.starts_with(name));
    is_local.then(|| view! { <p class="notice warning">{t!(qr_local_address)}</p> })
}
