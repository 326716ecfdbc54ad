import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { asked, dismissQuestion } from './question.ts';

export function QuestionLayer() {
  if (!asked.value) return null;
  const { question, proceed } = asked.value;
  function agree() {
    dismissQuestion();
    proceed();
  }
  const actions = (
    <>
      <Button onClick={dismissQuestion}>Cancel</Button>
      <Button tone="red" onClick={agree}>
        {question.answer}
      </Button>
    </>
  );
  return (
    <Dialog title={question.title} size="small" class="grim" onClose={dismissQuestion} actions={actions}>
      <p>{question.text}</p>
      {question.choices}
    </Dialog>
  );
}
