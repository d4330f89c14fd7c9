/** The layout of the JavaScript and CSS: 100 columns, like the C. */
export default { printWidth: 100 };
