import { useState, type ReactNode } from 'react';
import { usePageContext, useTool } from 'toolchat/react';
import { z } from 'zod';
import '../styles/tasks.css';

// Zod otherwise tries `new Function`, which the Content-Security-Policy reports.
z.config({ jitless: true });

const taskInput = z.object({ title: z.string().min(1) });

const FIRST_TASKS = [
  { title: 'Renew the passport', isDone: true },
  { title: 'Water the plants', isDone: false },
  { title: 'Call the dentist', isDone: false },
];

/** A small app that knows nothing of the chat, except that it shares its tasks and offers two tools while it is on the page. */
export function TaskList(): ReactNode {
  const [tasks, setTasks] = useState(FIRST_TASKS);

  function setDone(index: number, isDone: boolean): void {
    setTasks((current) => current.map((task, at) => (at === index ? { ...task, isDone } : task)));
  }

  usePageContext('tasks', tasks, { label: `${tasks.length} tasks` });

  useTool({
    name: 'addTask',
    description: 'Add a task to the list on this page.',
    inputSchema: taskInput,
    execute({ title }) {
      setTasks((current) => [...current, { title, isDone: false }]);
      return { added: title };
    },
  });

  useTool({
    name: 'completeTask',
    description: 'Mark a task on this page as done.',
    inputSchema: taskInput,
    execute({ title }) {
      const index = tasks.findIndex((task) => !task.isDone && task.title.toLowerCase().includes(title.toLowerCase()));
      if (index < 0) throw new Error(`No open task matches “${title}”.`);
      setDone(index, true);
      return { completed: tasks[index]!.title };
    },
  });

  return (
    <section className="tasks">
      <h2>Tasks</h2>
      <p>This list is the page's own state. Open the chat in the corner, and ask it to add or finish a task.</p>
      <ul>
        {tasks.map(({ title, isDone }, index) => (
          <li key={index}>
            <label>
              <input type="checkbox" checked={isDone} onChange={(event) => setDone(index, event.target.checked)} />
              <span>{title}</span>
            </label>
          </li>
        ))}
      </ul>
    </section>
  );
}
