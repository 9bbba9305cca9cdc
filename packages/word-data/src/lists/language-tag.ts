/** The shape of a BCP 47 tag, such as `en` or `pt-BR`. */
export const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]{1,8}){0,6}$/i
