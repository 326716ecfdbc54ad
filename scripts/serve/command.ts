/** Runs a command-line program, so that a failure ends in its message and exit status 1 rather than a stack trace. */
export async function runCommand(program: () => Promise<void>): Promise<void> {
  try {
    await program();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
