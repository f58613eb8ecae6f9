//! Writes both ends of a call from the grader to a student's function in the worker.
//!
//! The caller sends every argument. The worker sends back the return value, and then
//! whatever was lent to it by `&mut`.

use syn::spanned::Spanned;

use crate::items::items;

/// One public function of a solution.
pub struct Call {
    file: String,
    name: String,
    signature: String,
    /// Each parameter's name and type.
    parameters: Vec<(String, String)>,
    returns: String,
}

pub fn find(file: &str, text: &str) -> Vec<Call> {
    let items = if file.ends_with(".rs") { items(text) } else { Vec::new() };
    let functions = items.iter().filter(|item| item.keyword == "fn" && item.public);
    functions.map(|item| Call::new(file, item.signature(text))).collect()
}

impl Call {
    fn new(file: &str, signature: String) -> Self {
        let parsed: syn::Signature =
            syn::parse_str(&signature["pub ".len()..]).expect("a signature");
        let text = |node: &dyn Spanned| node.span().source_text().expect("parsed from text");
        let parameter = |input: &syn::FnArg| match input {
            syn::FnArg::Typed(input) => (text(&input.pat), text(&input.ty)),
            syn::FnArg::Receiver(_) => panic!("an exercise is a free function"),
        };
        let returns = match &parsed.output {
            syn::ReturnType::Type(_, returned) => text(returned),
            syn::ReturnType::Default => "()".into(),
        };
        let parameters = parsed.inputs.iter().map(parameter).collect();
        Self { file: file.into(), name: parsed.ident.to_string(), signature, parameters, returns }
    }

    pub fn listing(&self) -> String {
        let Self { file, name, signature, .. } = self;
        format!("Function {{ file: {file:?}, name: {name:?}, signature: {signature:?} }},\n")
    }

    /// Some code for each parameter, from its name and type.
    fn each(&self, code: impl Fn(&str, &str) -> String) -> String {
        self.parameters.iter().map(|(name, kind)| code(name, kind)).collect()
    }

    /// Some code for each `&mut` parameter, from its name.
    fn each_lent(&self, code: impl Fn(&str) -> String) -> String {
        self.each(|name, kind| if kind.starts_with("&mut ") { code(name) } else { String::new() })
    }

    fn caller(&self) -> String {
        let Self { name, returns, .. } = self;
        let parameters = self.each(|name, kind| format!("{name}: {kind}, "));
        let send = self.each(|name, _| format!("{name}.put(request); "));
        let take_back = self.each_lent(|name| format!("*{name} = Take::take(reply)?; "));
        format!(
            "/// Calls the student's `{name}`.
            pub fn {name}(&mut self, {parameters}) -> Check<{returns}> {{
                let request = &mut Vec::new(); {send}
                self.call({name:?}, request, |reply| {{
                    let returned = Take::take(reply)?; {take_back} Some(returned)
                }})
            }}\n"
        )
    }

    fn answerer(&self) -> String {
        let name = &self.name;
        let receive = self.each(|name, kind| {
            let owned = match kind.trim_start_matches("&mut ").trim_start_matches('&') {
                "str" => "String".into(),
                slice if kind.starts_with("&[") => format!("Vec<{}>", &slice[1..slice.len() - 1]),
                other => other.into(),
            };
            format!("let mut {name}: {owned} = Take::take(request)?; ")
        });
        let arguments = self.each(|name, kind| {
            let borrow = ["&mut ", "&"].into_iter().find(|borrow| kind.starts_with(borrow));
            format!("{}{name}, ", borrow.unwrap_or_default())
        });
        let give_back = self.each_lent(|name| format!("{name}.put(reply); "));
        format!(
            "Function::{name}(function) if called == {name:?} => {{
                {receive} function({arguments}).put(reply); {give_back}
            }}\n"
        )
    }
}

/// The grader's end: a method of `Trial` for each function.
pub fn callers(calls: &[Call]) -> String {
    format!("impl Trial<'_> {{\n{}}}\n", calls.iter().map(Call::caller).collect::<String>())
}

/// The worker's end: an enum with a variant for each function, which holds the student's version.
pub fn answerers(calls: &[Call]) -> String {
    let variant = |call: &Call| {
        let kinds = call.each(|_, kind| format!("{kind}, "));
        format!("{}(fn({kinds}) -> {}),\n", call.name, call.returns)
    };
    let variants: String = calls.iter().map(variant).collect();
    let arms: String = calls.iter().map(Call::answerer).collect();
    format!(
        "/// A function that the worker can be asked to call.
        #[allow(non_camel_case_types, missing_docs)]
        pub enum Function {{ snippet(fn() -> bool), {variants} }}

        impl Function {{
            /// Makes the call, if this is the function that was called.
            #[allow(unused_mut)]
            fn answer(&self, called: &str, request: &mut &[u8], reply: &mut Vec<u8>) -> Option<()> {{
                match self {{
                    Function::snippet(function) => function().put(reply),
                    {arms}
                    _ => return None,
                }}
                Some(())
            }}
        }}\n"
    )
}
