//! Whether the system is set to dark colours. On Linux winit does not know, but the desktop's portal
//! does.

use bevy::prelude::*;

use crate::game::shell::WindowState;

#[cfg(not(target_os = "linux"))]
pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, |window: super::SystemWindow, mut state: ResMut<WindowState>| {
        state.prefers_dark = window.with(|it| it.theme()) == Some(Some(winit::window::Theme::Dark));
    });
}

#[cfg(target_os = "linux")]
pub(super) fn plugin(app: &mut App) {
    let (report, reports) = std::sync::mpsc::channel();
    let start = move |waker: Res<crate::game::shell::Waker>| {
        let (waker, report) = (waker.clone(), report.clone());
        let watching = watch_the_portal(move |is_dark| _ = (report.send(is_dark), waker.wake()));
        let explained = async { watching.await.inspect_err(|it| debug!("no system theme: {it}")) };
        bevy::tasks::IoTaskPool::get().spawn(explained).detach();
    };
    let mut reports = bevy::platform::cell::SyncCell::new(reports);
    app.add_systems(Startup, start).add_systems(
        PreUpdate,
        move |mut state: ResMut<WindowState>| {
            reports.get().try_iter().for_each(|is_dark| state.prefers_dark = is_dark);
        },
    );
}

#[cfg(target_os = "linux")]
async fn watch_the_portal(report: impl Fn(bool)) -> zbus::Result<()> {
    use futures_util::StreamExt;

    const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
    const DARK: u32 = 1;
    let portal = zbus::Proxy::new_owned(
        zbus::Connection::session().await?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )
    .await?;
    let arguments = [(0, SETTING.0), (1, SETTING.1)];
    let mut changes = portal.receive_signal_with_args("SettingChanged", &arguments).await?;
    loop {
        // Ubuntu 22.04's portal has no `ReadOne`.
        let scheme: zbus::zvariant::OwnedValue = portal.call("Read", &SETTING).await?;
        report(scheme.downcast_ref() == Ok(DARK));
        if changes.next().await.is_none() {
            return Ok(());
        }
    }
}
