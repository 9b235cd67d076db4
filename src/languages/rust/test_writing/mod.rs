//! Writes calls and the subject's results as a test that a person would not mind reading.

mod assert_after_panic;
mod assertion;
mod literal;

use super::catalog::{RustTestOperations, variable_name_for};
use crate::mutation::api::ApiType;
use crate::referee::test_wording::{LOOP, TakenNames};
use crate::referee::{KillingTestCalls, OperationCatalog, TestCall, TestValue, WhichCallsToAssert};
use assertion::AssertionWriter;
use literal::{LiteralWriter, owned};

struct TestWriter<'a> {
    catalog: &'a RustTestOperations,
    plan: &'a KillingTestCalls,
    asserting: WhichCallsToAssert,
    names: TakenNames,
    /// The variable for what each call made.
    objects: Vec<String>,
    lines: Vec<String>,
}

const KEYWORDS: &str = "_ abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield capacity";

pub fn test(
    catalog: &RustTestOperations,
    plan: &KillingTestCalls,
    asserting: WhichCallsToAssert,
) -> String {
    let functions = catalog.api.functions.iter().filter(|it| it.owner.is_none());
    let taken = KEYWORDS.split(' ').chain(functions.map(|it| &*it.name)).map(str::to_owned);
    let names = TakenNames(taken.collect());
    let (objects, lines) = Default::default();
    let mut writer = TestWriter { catalog, plan, asserting, names, objects, lines };
    let panic = plan.survived_panic();
    writer.calls_before(panic.unwrap_or(plan.case.len()));
    if let Some(index) = panic {
        writer.panicking_call(index);
    }
    let name = writer.title();
    let attribute = if plan.panics() || panic.is_some() { "#[should_panic]\n" } else { "" };
    let body: String = writer.lines.iter().map(|line| format!("    {line}\n")).collect();
    format!("#[test]\n{attribute}fn {name}() {{\n{body}}}\n")
}

impl TestWriter<'_> {
    /// Writes the calls from the next one up to `end`.
    fn calls_before(&mut self, end: usize) {
        let (case, last) = (&self.plan.case, self.plan.case.len() - 1);
        while self.objects.len() < end {
            let index = self.objects.len();
            let call = &case[index];
            let repeats = case[index..end.min(last)].iter().take_while(|it| *it == call).count();
            let is_asserted = index == last || self.asserting == WhichCallsToAssert::EveryCall;
            let makes = self.catalog.operations[call.operation].makes.is_some();
            if repeats < LOOP || is_asserted || makes {
                self.call(index, is_asserted);
                continue;
            }
            let start = self.lines.len();
            self.call(index, false);
            let body = self.take_block(start);
            self.lines.push(format!("for _ in 0..{repeats} {body}"));
            self.objects.resize(index + repeats, String::new());
        }
    }

    /// Takes the lines from `start` on, and gives them in braces.
    fn take_block(&mut self, start: usize) -> String {
        let indent = |line: String| format!("        {}\n", line.replace('\n', "\n    "));
        format!("{{\n{}    }}", self.lines.drain(start..).map(indent).collect::<String>())
    }

    fn call(&mut self, index: usize, is_asserted: bool) {
        let operation = &self.catalog.operations[self.plan.case[index].operation];
        let (expression, changed) = self.expression(&self.plan.case[index]);
        let object = self.bind(index, &expression);
        let is_known = !matches!(operation.output, ApiType::Other { .. });
        let expected = self
            .plan
            .expectation(index, 0, &operation.output)
            .filter(|_| is_known && operation.output != ApiType::UNIT);
        match (&object, expected.filter(|_| is_asserted)) {
            (Some(_), _) => {}
            (None, Some(expected)) => self.assertions().result(&expression, expected),
            (None, None) => self.lines.push(ignoring_result(&expression, &operation.output)),
        }
        if is_asserted {
            self.assert_changes(index, &changed);
        }
        self.objects.push(object.unwrap_or_default());
    }

    fn assert_changes(&mut self, index: usize, changed: &[(String, ApiType)]) {
        for (at, (name, ty)) in changed.iter().enumerate() {
            let expected = self.plan.expectation(index, at + 1, ty);
            let is_empty = matches!(ty, ApiType::Other { .. }) || *ty == ApiType::UNIT;
            if let Some(expected) = expected.filter(|_| !is_empty) {
                self.assertions().place(name, expected);
            }
        }
    }

    fn assertions(&mut self) -> AssertionWriter<'_> {
        let literals =
            LiteralWriter { catalog: self.catalog, objects: &self.objects, is_typed: false };
        AssertionWriter { literals, names: &mut self.names, lines: &mut self.lines }
    }

    /// The call, and the variables that it can change, which are declared on the way.
    fn expression(&mut self, call: &TestCall) -> (String, Vec<(String, ApiType)>) {
        let catalog = self.catalog;
        let operation = &catalog.operations[call.operation];
        let is_typed = operation.line.is_none() && !operation.text.contains("::<");
        let literals = LiteralWriter { catalog, objects: &self.objects, is_typed };
        let (mut arguments, mut changed) = (Vec::new(), Vec::new());
        for (parameter, value) in operation.parameters.iter().zip(&call.arguments) {
            let changes = catalog.changed(&parameter.ty);
            let ty = owned(match &parameter.ty {
                ApiType::Reference { to, .. } => to,
                ty => ty,
            });
            let is_generic =
                matches!(&ty, ApiType::Defined { arguments, .. } if !arguments.is_empty());
            let argument = match value {
                TestValue::Object(made) if parameter.is_receiver => self.objects[*made].clone(),
                _ if changes.is_some() || parameter.is_receiver => {
                    let name = self.names.fresh(parameter.name.trim_start_matches("r#"));
                    let literal = literals.exact(&ty, value);
                    let is_vague = is_generic || literal.contains("[]") || literal.contains("None");
                    let annotation = if is_vague { format!(": {ty}") } else { String::new() };
                    let mutable = if changes.is_some() { "mut " } else { "" };
                    self.lines.push(format!("let {mutable}{name}{annotation} = {literal};"));
                    changed.extend(changes.map(|_| (name.clone(), ty)));
                    if parameter.is_receiver { name } else { format!("&mut {name}") }
                }
                _ => literals.argument(&parameter.ty, value),
            };
            arguments.push(argument);
        }
        (operation.write(&arguments), changed)
    }

    /// Puts what the call makes in a variable, if a later call uses it.
    fn bind(&mut self, index: usize, expression: &str) -> Option<String> {
        let operations = &self.catalog.operations;
        let operation = &operations[self.plan.case[index].operation];
        let later = self.plan.case[index + 1..].iter();
        let uses = later
            .flat_map(|call| call.arguments.iter().zip(&operations[call.operation].parameters));
        let made = operation.makes.as_ref()?;
        let uses: Vec<_> =
            uses.filter(|it| it.0.any(&|it| *it == TestValue::Object(index))).collect();
        uses.first()?;
        let is_changed =
            uses.iter().any(|(_, parameter)| parameter.ty.to_string().contains("&mut"));
        let name = self.names.fresh(variable_name_for(made).trim_start_matches("r#"));
        let pattern = format!("{}{name}", if is_changed { "mut " } else { "" });
        self.lines.push(match operation.output {
            ApiType::Option { .. } => format!("let {pattern} = {expression}.unwrap();"),
            ApiType::Result { .. } => format!("let {pattern} = {expression}.ok().unwrap();"),
            _ => format!("let {pattern} = {expression};"),
        });
        Some(name)
    }

    fn title(&mut self) -> String {
        let failure = match self.plan.survived_panic() {
            Some(_) => Some("after_a_panic"),
            None => self.plan.panics().then_some("panics"),
        };
        self.names.fresh(&self.plan.title(&self.catalog.operations, failure).join("_"))
    }
}

fn ignoring_result(expression: &str, output: &ApiType) -> String {
    let binding = if matches!(output, ApiType::Result { .. }) { "let _ = " } else { "" };
    format!("{binding}{expression};")
}
