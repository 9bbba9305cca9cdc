import type { ComponentChildren, ComponentProps, VNode } from 'preact'
import { Icon } from './icon.tsx'
import './button.css'

interface Look {
  variant?: 'primary' | 'plain' | 'quiet'
  icon?: string
  class?: string
}

type ButtonProps = Look & Omit<ComponentProps<'button'>, 'class' | 'icon'>

function classesOf({ variant = 'plain', class: extra = '' }: Look): string {
  return `lx-button lx-button-${variant} ${extra}`
}

export function Button({ variant, icon, class: extra, children, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" class={classesOf({ variant, class: extra })} {...rest}>
      {icon && <Icon path={icon} />}
      {children}
    </button>
  )
}

export function IconButton({
  label,
  ...rest
}: ButtonProps & { icon: string; label: string }): VNode {
  const extra = `lx-button-round ${rest.class ?? ''}`
  return <Button aria-label={label} title={label} {...rest} class={extra} />
}

interface LinkButtonProps extends Look {
  href: string | undefined
  target?: '_blank'
  onClick?(): void
  children: ComponentChildren
}

export function LinkButton(props: LinkButtonProps): VNode {
  return (
    <a class={classesOf(props)} href={props.href} target={props.target} onClick={props.onClick}>
      {props.icon && <Icon path={props.icon} />}
      {props.children}
    </a>
  )
}

interface FileButtonProps extends Look {
  accept?: string
  onFile?(file: File): void
  /** Lets several be chosen together. */
  onFiles?(files: File[]): void
  children: ComponentChildren
}

export function FileButton(props: FileButtonProps): VNode {
  function take(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])]
    // Lets the same file be chosen again after it was mended.
    input.value = ''
    if (!files[0]) return
    props.onFile?.(files[0])
    props.onFiles?.(files)
  }
  return (
    <label class={classesOf(props)}>
      {props.icon && <Icon path={props.icon} />}
      {props.children}
      <input
        type="file"
        class="visually-hidden"
        accept={props.accept}
        multiple={props.onFiles !== undefined}
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  )
}
