//! Files that macOS asks the game to open. They come as a message to the application's delegate, not as arguments.

use std::{mem, path::PathBuf, sync::OnceLock};

use objc2::{
    class, ffi, msg_send,
    rc::Retained,
    runtime::{AnyObject, Imp, Sel},
    sel,
};
use objc2_foundation::{NSArray, NSURL};

type OpenUrls = extern "C-unwind" fn(&AnyObject, Sel, &AnyObject, &NSArray<NSURL>);

static OPEN: OnceLock<Box<dyn Fn(PathBuf) + Send + Sync>> = OnceLock::new();

/// winit's delegate lacks the method, and winit allows no other delegate, so the method is added to its class.
/// Call this on the main thread, once the event loop has been made.
pub(super) fn on_open(open: impl Fn(PathBuf) + Send + Sync + 'static) {
    OPEN.get_or_init(|| Box::new(open));
    // SAFETY: these are NSApplication's own methods, with their types, on the main thread.
    let delegate: Option<Retained<AnyObject>> = unsafe {
        let application: Retained<AnyObject> = msg_send![class!(NSApplication), sharedApplication];
        msg_send![&application, delegate]
    };
    let Some(delegate) = delegate else { return };
    let class = std::ptr::from_ref(delegate.class()).cast_mut();
    // SAFETY: the runtime calls the function as `v@:@@` describes it, which is as `OpenUrls`.
    unsafe {
        let method = mem::transmute::<OpenUrls, Imp>(open_urls);
        ffi::class_addMethod(class, sel!(application:openURLs:), method, c"v@:@@".as_ptr());
    }
}

/// The game shows one record at a time.
extern "C-unwind" fn open_urls(_delegate: &AnyObject, _: Sel, _application: &AnyObject, urls: &NSArray<NSURL>) {
    let path = urls.firstObject().and_then(|url| url.path());
    if let (Some(open), Some(path)) = (OPEN.get(), path) {
        open(path.to_string().into());
    }
}
