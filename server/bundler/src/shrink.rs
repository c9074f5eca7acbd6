//! Takes out of a bundle what the compiler and `wasm-bindgen` have to assume is needed.

use std::collections::HashSet;

use walrus::ir::{self, Instr, InstrSeq, VisitorMut};
use walrus::{FunctionId, Module};

/// `wasm-streams` comes with Leptos's server functions, which the site does not use. It exports
/// classes for JavaScript, so the linker keeps them.
const UNUSED_EXPORTS: &str = "intounderlying";

/// Only the dev bundle prints a panic's message. The others format it and then trap, so they may
/// as well trap at once. A call that is followed by `unreachable` is a panic, unless it throws.
pub fn trap_on_panic(wasm: &mut Module) {
    let throws = |name: &String| name.contains("throw");
    let throwers = (wasm.funcs.iter()).filter(|function| function.name.iter().any(throws));
    let mut traps = Traps {
        throwers: throwers.map(walrus::Function::id).collect(),
    };
    for (_, function) in wasm.funcs.iter_local_mut() {
        ir::dfs_pre_order_mut(&mut traps, function, function.entry_block());
    }
}

struct Traps {
    throwers: HashSet<FunctionId>,
}

impl VisitorMut for Traps {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        use Instr::*;
        let [before @ .., (Call(call), _), trap @ (Unreachable(_), _)] = &block[..] else {
            return;
        };
        if self.throwers.contains(&call.func) {
            return;
        }
        let makes_arguments = |(instruction, _): &&(Instr, _)| {
            matches!(
                instruction,
                Const(_)
                    | LocalGet(_)
                    | LocalSet(_)
                    | LocalTee(_)
                    | Load(_)
                    | Store(_)
                    | Binop(_)
                    | Unop(_)
            )
        };
        let kept = before.len() - before.iter().rev().take_while(makes_arguments).count();
        let trap = trap.clone();
        block.truncate(kept);
        block.push(trap);
    }
}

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

#[cfg(test)]
mod tests {
    use walrus::{FunctionBuilder, ValType};

    use super::*;

    /// How many instructions are left of: call `log`, call `callee` with a number, trap.
    fn left_after_calling(callee: &str) -> usize {
        let mut wasm = Module::default();
        let mut function = |name: &str, parameters: &[ValType]| {
            let kind = wasm.types.add(parameters, &[]);
            let (id, _) = wasm.add_import_func("site", name, kind);
            wasm.funcs.get_mut(id).name = Some(name.into());
            id
        };
        let (log, callee) = (function("log", &[]), function(callee, &[ValType::I32]));
        let mut caller = FunctionBuilder::new(&mut wasm.types, &[], &[]);
        (caller.func_body().call(log).i32_const(7).call(callee)).unreachable();
        let caller = caller.finish(Vec::new(), &mut wasm.funcs);
        trap_on_panic(&mut wasm);
        wasmparser::validate(&wasm.emit_wasm()).unwrap();
        let caller = wasm.funcs.get(caller).kind.unwrap_local();
        caller.block(caller.entry_block()).len()
    }

    #[test]
    fn a_panic_becomes_a_trap_and_a_throw_stays() {
        assert_eq!(left_after_calling("core::panicking::panic"), 2);
        assert_eq!(left_after_calling("wasm_bindgen::throw_str"), 4);
    }
}
