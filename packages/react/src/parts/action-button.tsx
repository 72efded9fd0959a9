import {
  cloneElement,
  forwardRef,
  isValidElement,
  type ComponentPropsWithoutRef,
  type ForwardedRef,
  type ForwardRefExoticComponent,
  type MouseEvent,
  type ReactNode,
  type RefAttributes,
} from 'react';
import { composeHandlers } from './dom.js';

/** The props of every button part. */
export interface ActionButtonProps extends ComponentPropsWithoutRef<'button'> {
  /** Gives the behaviour to the one child, such as your design system's button, instead of drawing a button. */
  asChild?: boolean;
}

export type ActionButton = ForwardRefExoticComponent<ActionButtonProps & RefAttributes<HTMLButtonElement>>;

export type Action = (event: MouseEvent<HTMLButtonElement>) => unknown;

interface BaseButtonProps extends ActionButtonProps {
  action: Action | undefined;
  buttonRef: ForwardedRef<HTMLButtonElement>;
}

/** A button, or the app's child, that does `action` and is disabled without one. */
export function BaseButton({ action, buttonRef: ref, asChild, children, ...props }: BaseButtonProps): ReactNode {
  const child = asChild && isValidElement<ActionButtonProps>(children) ? children : undefined;
  const buttonProps = {
    type: 'button' as const,
    ...props,
    ...(ref && { ref }),
    disabled: props.disabled || child?.props.disabled || !action,
    onClick: composeHandlers(
      child?.props.onClick,
      composeHandlers(props.onClick, (event) => void action?.(event)),
    ),
  };
  return child ? cloneElement(child, buttonProps) : <button {...buttonProps}>{children}</button>;
}

/** Makes a button from a hook that gives its action, or nothing while the action is unavailable. */
export function createActionButton(name: string, useAction: () => Action | undefined): ActionButton {
  const Button = forwardRef<HTMLButtonElement, ActionButtonProps>((props, ref) => (
    <BaseButton {...props} buttonRef={ref} action={useAction()} />
  ));
  Button.displayName = name;
  return Button;
}
