//! The command line of `cargo book`.

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use mazewright_book::{publish, serve, wasm, weave::Weaver};
use mazewright_grader::course::Assignment;
use mdbook_preprocessor::Preprocessor;

/// Shows the Mazewright book in your browser, or builds it as a static site.
#[derive(Parser)]
#[command(name = "mazewright-book", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the book to this computer only, and open it (the default)
    Serve(Serve),
    /// Write the book as a static site
    Build {
        /// Where to write it: a new or empty folder, or one that holds an earlier build
        #[arg(long, value_name = "DIR", default_value = "target/book")]
        out: PathBuf,
        /// Leave out this assignment's solutions; may be repeated, or be a list with commas
        #[arg(long, value_name = "ASSIGNMENT", value_delimiter = ',')]
        withhold: Vec<Assignment>,
    },
    /// Act as a preprocessor for the stock mdbook program
    Preprocess {
        #[arg(hide = true)]
        question: Vec<String>,
    },
}

#[derive(Args)]
struct Serve {
    /// The port to listen on; 0 takes any free one [default: the first free one from 8451]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

fn main() -> ExitCode {
    let Arguments { command, serve } = Arguments::parse();
    let done = match command.unwrap_or(Command::Serve(serve)) {
        Command::Serve(Serve { port, no_open }) => serve::serve(port, !no_open),
        Command::Build { out, withhold } => publish::publish(&out, &withhold, wasm::is_installed()),
        Command::Preprocess { question } if question.is_empty() => preprocess(),
        Command::Preprocess { .. } => Ok(()), // mdbook asks `supports html`, and success means yes.
    };
    done.map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn preprocess() -> Result<()> {
    let (context, book) = mdbook_preprocessor::parse_input(io::stdin().lock())?;
    let woven = Weaver::new(&[])?.run(&context, book)?;
    Ok(serde_json::to_writer(io::BufWriter::new(io::stdout().lock()), &woven)?)
}
