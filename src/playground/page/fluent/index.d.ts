// The server gives Fluent's modules this folder's address.
export { FluentBundle, FluentResource } from '@fluent/bundle';
