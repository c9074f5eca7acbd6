//! Takes out of a bundle what `wasm-bindgen` has to assume is needed.

use walrus::Module;

/// `wasm-streams` comes with Leptos's server functions, which the site does not use. It exports
/// classes for JavaScript, so the linker keeps them.
const UNUSED_EXPORTS: &str = "intounderlying";

pub fn drop_unused_exports(wasm: &mut Module) {
    let unused = (wasm.exports.iter()).filter(|export| export.name.contains(UNUSED_EXPORTS));
    for id in unused.map(walrus::Export::id).collect::<Vec<_>>() {
        wasm.exports.delete(id);
    }
    walrus::passes::gc::run(wasm);
}

/// Each import's name ends in a hash, which does not compress, and is in both files. The new names
/// begin with `bundle`, so that one bundle's wasm can never link with another's script.
pub fn shorten_imports(wasm: &mut Module, script: &mut String, bundle: &str) {
    let hashed = (wasm.imports.iter_mut()).filter(|import| import.name.starts_with("__wbg_"));
    for (number, import) in hashed.enumerate() {
        let short = format!("{bundle}{number}");
        *script = script.replace(&import.name, &short);
        import.name = short;
    }
}
