// The server gives markdown-it's browser build this address.
export { default, type Token } from 'markdown-it';
